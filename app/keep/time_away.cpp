#include "app/keep/time_away.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
#include "app/text/text_file.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app::keep {
namespace {

using pet::Life;

// A deadline's effects take a few ticks to pass from one machine to the next.
constexpr uint64_t kSettlingTicks = 8;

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

void add_score(Account& account, std::string_view icon, const char* name, int before, int now) {
    if (before == now) return;
    account.items.push_back({icon, name + std::string(now > before ? " rose" : " fell") + " from " +
                                       std::to_string(before) + " to " + std::to_string(now)});
}

std::string closing_of(const Absence& absence, const pet::World& eva) {
    if (eva.life == Life::Gone)
        return "She has gone to live among the stars. Her chart keeps the story of her days.";
    if (eva.life == Life::Fainted) return "She has fainted. Medicine will wake her.";
    const std::string mood = host::lower_case(host::name_of(eva.mood));
    if (absence.mood_changes == 0) return "She is still " + mood + '.';
    return "After " + host::counted(absence.mood_changes, "change") + " of mood, she is " + mood +
           '.';
}

}  // namespace

uint64_t whole_ms(double wall_clock_ms) {
    if (!(wall_clock_ms > 0)) return 0;
    return static_cast<uint64_t>(std::min(wall_clock_ms, static_cast<double>(host::kLastTick)));
}

uint64_t time_between(uint64_t then_ms, uint64_t now_ms) {
    return now_ms > then_ms ? now_ms - then_ms : 0;
}

void live_on(Session& session, uint64_t milliseconds, History& history, Absence& absence) {
    const pet::World& eva = session.world().pet;
    const pet::Seconds began = eva.clock;
    const int listener = session.listen([&](Event event) {
        if (!is_transition(event)) return;
        if (event.source == pet::kMood) {
            ++absence.mood_changes;
        } else if (absence.happenings.size() < Absence::kMostHappenings) {
            const uint64_t after_ms = absence.lived_ms + uint64_t{eva.clock - began} * 1000;
            absence.happenings.push_back({after_ms, event.source, event.to});
        }
    });
    // It pauses after each deadline only so that the history sees every change.
    for (uint64_t left = milliseconds; left != 0;) {
        const uint32_t quiet = pet::quiet_ticks(eva);
        const uint64_t ran =
            session.run(quiet == kLongMax ? left : std::min(left, quiet + kSettlingTicks));
        if (ran == 0) break;
        left -= ran;
        note(history, eva);
    }
    session.forget(listener);
    absence.lived_ms += milliseconds;
}

bool is_worth_telling(const Absence& absence) {
    const uint64_t least = absence.happenings.empty() ? 10 * kMinuteMs : kMinuteMs;
    return absence.lived_ms >= least || absence.waited_ms >= kHourMs;
}

Account account_of(const Absence& absence, const pet::World& eva, const std::string& name) {
    Account account;
    account.opening =
        "You were away for " + host::span_in_words(absence.lived_ms + absence.waited_ms);
    if (eva.life == Life::Gone) {
        account.opening += ". There is sad news: " + name + " has passed away.";
    } else {
        account.opening += absence.lived_ms == 0 ? ". " + name + " waited for you."
                                                 : ", and " + name + " lived on.";
    }
    for (const auto& [after_ms, machine, state] : absence.happenings) {
        for (const Phrase& phrase : kPhrases) {
            if (phrase.machine != machine || phrase.state != state) continue;
            account.items.push_back({phrase.icon, std::string(phrase.words) + " after " +
                                                      host::span_in_words(after_ms)});
        }
    }
    add_score(account, "health", "Health", absence.health, eva.health);
    add_score(account, "happiness", "Happiness", absence.happiness, eva.happiness);
    add_score(account, "discipline", "Discipline", absence.discipline, eva.discipline);
    account.closing = closing_of(absence, eva);
    return account;
}

std::string eva_in_words(const pet::World& eva) {
    const std::string growth = host::lower_case(host::name_of(eva.growth));
    if (eva.life == Life::Gone) return "gone";
    const std::string state = host::lower_case(eva.life == Life::Awake ? host::name_of(eva.mood)
                                                                       : host::name_of(eva.life));
    return (state[0] == 'a' || state[0] == 'e' ? "an " : "a ") + state + ' ' + growth;
}

}  // namespace menagerie::app::keep
