#include "app/games/pet/homecoming.hpp"

#include "app/catalog/catalog.hpp"
#include "app/games/pet/history.hpp"
#include "app/text/text_file.hpp"
#include "app/text/time_words.hpp"
#include "core/pet/game.hpp"

namespace menagerie::app {
namespace {

using pet::Life;

struct Phrase {
    uint8_t machine;
    uint8_t state;
    std::string_view icon;
    std::string_view words;
};

constexpr Phrase kPhrases[] = {
    {pet::kHunger, index_of(pet::Hunger::Hungry), "hungry", "Grew hungry"},
    {pet::kHunger, index_of(pet::Hunger::Starving), "starving", "Began to starve"},
    {pet::kToilet, index_of(pet::Toilet::Urgent), "urgent", "Needed the toilet"},
    {pet::kToilet, index_of(pet::Toilet::Messy), "messy", "Made a mess"},
    {pet::kSickness, index_of(pet::Sickness::Sick), "sick", "Fell sick"},
    {pet::kGrowth, index_of(pet::Growth::Child), "trophy", "Became a child"},
    {pet::kGrowth, index_of(pet::Growth::Adult), "trophy", "Grew up"},
    {pet::kEgg, index_of(pet::Egg::Offered), "egg", "Laid an egg"},
    {pet::kLife, index_of(Life::Fainted), "health", "Fainted"},
    {pet::kLife, index_of(Life::Gone), "health", "Passed away"},
};

void add_score(Account& account, std::string_view icon, const char* name, uint32_t before,
               uint32_t now) {
    if (before == now) return;
    account.items.push_back({icon, name + std::string(now > before ? " rose" : " fell") + " from " +
                                       std::to_string(before) + " to " + std::to_string(now)});
}

void add_sleeps(Account& account, const Tallies& tallies, const pet::World& eva) {
    const bool naps = eva.pace == pet::Pace::Lively;
    for (const Tally tally : {kDarkSleeps, kLitSleeps}) {
        if (tallies[tally] == 0) continue;
        account.items.push_back(
            {tally == kDarkSleeps ? "moon" : "lights",
             (naps ? "Took " : "Slept ") + host::counted(tallies[tally], naps ? "nap" : "night") +
                 (tally == kDarkSleeps ? " in the dark" : " with the light on")});
    }
}

std::string mood_now(const Absence& absence, const pet::World& eva) {
    if (pet::is_asleep(eva))
        return eva.lights_on ? "She is asleep now, with the light on."
                             : "She is asleep now, in the dark.";
    const std::string mood = host::lower_case(host::name_of(eva.mood));
    if (absence.other_changes == 0) return "She is still " + mood + '.';
    return "After " + host::counted(absence.other_changes, "change") + " of mood, she is " + mood +
           '.';
}

std::string closing_of(const Absence& absence, const pet::World& eva) {
    if (eva.life == Life::Gone)
        return "She has gone to live among the stars. Her chart keeps the story of her days.";
    if (eva.life == Life::Fainted) return "She has fainted. Medicine will wake her.";
    return mood_now(absence, eva) +
           (eva.sleep == pet::Sleep::Drowsy ? " She is ready for bed." : "") +
           (pet::offers_egg(eva) ? " She has an egg for you." : "");
}

}  // namespace

Account account_of(const Absence& absence, const AnyWorld& world, const std::string& name) {
    const pet::World& eva = world.pet;
    Account account{.opening = opening_of(absence, name),
                    .closing = closing_of(absence, eva),
                    .button = "Go to her",
                    .button_icon = eva.life == Life::Awake ? "home" : "medicine"};
    if (eva.life == Life::Gone) {
        account.title = "While you were away";
        account.opening =
            time_away_in_words(absence) + ". There is sad news: " + name + " has passed away.";
        account.button = "Say goodbye";
        account.button_icon = {};
    }
    for (const auto& [after_ms, machine, state] : absence.happenings) {
        for (const Phrase& phrase : kPhrases) {
            if (phrase.machine != machine || phrase.state != state) continue;
            std::string words(phrase.words);
            if (machine == pet::kGrowth && state == index_of(pet::Growth::Adult))
                words += ' ' + host::name_of(eva.form);
            account.items.push_back(
                {phrase.icon, words + " after " + host::span_in_words(after_ms)});
        }
    }
    add_sleeps(account, absence.tallies, eva);
    add_score(account, "health", "Health", absence.scores.at(0), eva.health);
    add_score(account, "happiness", "Happiness", absence.scores.at(1), eva.happiness);
    add_score(account, "discipline", "Discipline", absence.scores.at(2), eva.discipline);
    return account;
}

Account news_of(const AnyWorld& world, const std::string& name) {
    const bool is_daily = world.pet.pace == pet::Pace::Daily;
    return {.title = "What is new",
            .opening = name + " keeps all that she had, and has more to do.",
            .items = {{"moon", is_daily ? "She sleeps at night. Put out her light at bedtime."
                                        : "She takes naps. Put out her light when she yawns."},
                      {"trophy", "There are eight adult forms to raise."},
                      {"egg", "Once grown, she offers you an egg."},
                      {"gift", "Do well in the other games to win her presents."}},
            .closing = "The shelf is now an album of her family.",
            .button = "Got it",
            .button_icon = "check"};
}

}  // namespace menagerie::app
