#include "app/games/pet/homecoming.hpp"

#include "app/catalog/catalog.hpp"
#include "app/text/text_file.hpp"
#include "app/text/time_words.hpp"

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
    {pet::kLife, index_of(Life::Fainted), "health", "Fainted"},
    {pet::kLife, index_of(Life::Gone), "health", "Passed away"},
};

void add_score(Account& account, std::string_view icon, const char* name, uint32_t before,
               uint32_t now) {
    if (before == now) return;
    account.items.push_back({icon, name + std::string(now > before ? " rose" : " fell") + " from " +
                                       std::to_string(before) + " to " + std::to_string(now)});
}

std::string closing_of(const Absence& absence, const pet::World& eva) {
    if (eva.life == Life::Gone)
        return "She has gone to live among the stars. Her chart keeps the story of her days.";
    if (eva.life == Life::Fainted) return "She has fainted. Medicine will wake her.";
    const std::string mood = host::lower_case(host::name_of(eva.mood));
    if (absence.other_changes == 0) return "She is still " + mood + '.';
    return "After " + host::counted(absence.other_changes, "change") + " of mood, she is " + mood +
           '.';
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
            account.items.push_back({phrase.icon, std::string(phrase.words) + " after " +
                                                      host::span_in_words(after_ms)});
        }
    }
    add_score(account, "health", "Health", absence.scores.at(0), eva.health);
    add_score(account, "happiness", "Happiness", absence.scores.at(1), eva.happiness);
    add_score(account, "discipline", "Discipline", absence.scores.at(2), eva.discipline);
    return account;
}

}  // namespace menagerie::app
