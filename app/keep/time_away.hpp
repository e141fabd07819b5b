// Time in which nobody was looking (E23): living it exactly, and telling the player about it.
//
//     Absence absence(session.world().pet);
//     live_on(session, time_between(saved_ms, now_ms), history, absence);
//     const Account account = account_of(absence, session.world().pet, "Eva");
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/keep/absence.hpp"
#include "app/keep/history.hpp"
#include "app/session.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app::keep {

using host::kDayMs;
using host::kHourMs;
using host::kMinuteMs;

// A reading of the wall clock as whole milliseconds since 1970, whatever the clock says.
uint64_t whole_ms(double wall_clock_ms);
// No time has passed if the clock was set back.
uint64_t time_between(uint64_t then_ms, uint64_t now_ms);

// Runs the session for so long, and arrives where stepping every tick would. It may be called
// again for more of the same absence.
void live_on(Session& session, uint64_t milliseconds, History& history, Absence& absence);

// Whether it was long or eventful enough to interrupt the player for.
bool is_worth_telling(const Absence& absence);

struct Account {
    struct Item {
        std::string_view icon;  // of public/art/icons
        std::string words;
    };

    std::string opening;
    std::vector<Item> items;
    std::string closing;
};

Account account_of(const Absence& absence, const pet::World& eva, const std::string& name);

// "a happy child", "a fainted adult".
std::string eva_in_words(const pet::World& eva);

}  // namespace menagerie::app::keep
