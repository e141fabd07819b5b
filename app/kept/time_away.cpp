#include "app/kept/time_away.hpp"

#include <algorithm>
#include <climits>

#include "app/catalog/catalog.hpp"

namespace menagerie::app {
namespace {

// A deadline's effects take a few ticks to pass from one machine to the next.
constexpr uint64_t kSettlingTicks = 8;

// Returns how much of the time was too much to live.
uint64_t run_noting(Session& session, uint64_t milliseconds, Diary& diary) {
    const bool has_clocks = host::catalog(session.game()).has_clocks;
    uint64_t left = has_clocks ? milliseconds : std::min(milliseconds, kMostSteppedAwayMs);
    const uint64_t beyond = milliseconds - left;
    // A world knows how long it will be quiet only once it has settled, so the first run is short.
    uint32_t quiet = 0;
    // It pauses after each deadline only so that the diary sees every change.
    for (uint32_t pauses = 0; left != 0 && pauses < kMostDeadlinesAway; ++pauses) {
        const uint64_t ran =
            session.run(quiet == kLongMax ? left : std::min(left, quiet + kSettlingTicks));
        if (ran == 0) return 0;  // it is over, and the rest would change nothing
        left -= ran;
        note_in(diary, session.world());
        quiet = has_clocks ? quiet_ticks(session.world()) : host::kSecondMs;
    }
    return beyond + left;
}

}  // namespace

void live_on(Session& session, uint64_t milliseconds, Diary& diary, Absence& absence) {
    const uint64_t began = chronicle().seconds_of(session.world());
    const int listener = session.listen([&](Event event) {
        if (!is_transition(event)) return;
        const auto tally = chronicle().tally;
        if (tally != nullptr && tally(absence.tallies, event, session.world())) return;
        if (event.source != chronicle().restless_machine &&
            absence.happenings.size() < Absence::kMostHappenings) {
            const uint64_t seconds = chronicle().seconds_of(session.world()) - began;
            absence.happenings.push_back(
                {absence.lived_ms + seconds * host::kSecondMs, event.source, event.to});
        } else if (absence.other_changes != UINT_MAX) {
            ++absence.other_changes;
        }
    });
    const uint64_t unlived_ms = run_noting(session, milliseconds, diary);
    session.forget(listener);
    absence.lived_ms += milliseconds - unlived_ms;
    absence.waited_ms += unlived_ms;
}

}  // namespace menagerie::app
