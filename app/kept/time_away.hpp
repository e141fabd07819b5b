// Living the time in which nobody was looking.
//
//     Absence absence(session.world());
//     live_on(session, time_between(saved_ms, now_ms), diary, absence);
#pragma once

#include "app/kept/absence.hpp"
#include "app/kept/chronicle.hpp"
#include "app/session.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {

// A game without clocks has to step through every tick, so it lives only so much of one gap.
inline constexpr uint64_t kMostSteppedAwayMs = host::kHourMs;
// One whose deadlines never end, as a metronome's, lives through so many of them.
inline constexpr uint32_t kMostDeadlinesAway = 1'000'000;

// Runs the session for so long, and arrives where stepping every tick would. Any time beyond the
// limits above counts as waited. It may be called again for more of the same absence.
void live_on(Session& session, uint64_t milliseconds, Diary& diary, Absence& absence);

}  // namespace menagerie::app
