// Eva's day and night, and her naps (E24, E25).
#include <stddef.h>

#include "core/pet/game.hpp"

namespace menagerie {
namespace pet {
namespace {

using S = Sleep;
using Machine = fsm::Machine<S, World>;

// A lively Eva has no night: she naps whenever `time_to_stir` comes.
MENAGERIE_BY_POINTER bool is_night(const World& eva) {
    const uint8_t since_bedtime = eva.hour - eva.bedtime;
    return eva.pace == Pace::Daily &&
           (since_bedtime < kNightHours ||
            static_cast<uint8_t>(since_bedtime + kHoursPerDay) < kNightHours);
}
bool may_sleep(const World& eva) { return eva.pace == Pace::Lively || is_night(eva); }
bool stirs(const World& eva) { return is_due(eva, eva.time_to_stir); }

bool tired(const World& eva) { return stirs(eva) && may_sleep(eva); }
bool daylight(const World& eva) { return !may_sleep(eva); }
bool dark(const World& eva) { return !eva.lights_on; }
bool disturbed(const World& eva) { return !given(eva, Care::None); }
bool rested(const World& eva) { return stirs(eva) && !is_night(eva); }

void tuck_in(World& eva) {
    reward_care(eva);
    raise(eva.good_sleeps, 1);
}

// The action is spent on waking her.
void startle(World& eva) {
    eva.base.input.action = Action::None;
    eva.upset = Upset::Woken;
    lower(eva.good_sleeps, 1);
}

void get_up(World& eva) {
    if (eva.slept_lit) eva.upset = Upset::Unrested;
    eva.lights_on = true;
}

// Her needs stood still while `clock` ran on, so each deadline moves by the time that she slept.
void leave(World& eva) {
    if (eva.sleep != S::Asleep || is_waking(eva)) return;
    const Seconds slept = eva.clock - fell_asleep_at(eva);
    constexpr uint8_t kLast = offsetof(World, time_to_worsen);
    for (uint8_t at = offsetof(World, time_to_hungry); at <= kLast; at += sizeof(Seconds))
        game_steps::wind(game_steps::at<Seconds>(eva, at), slept, kWordMax);
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {kAny,      is_waking, S::Up,     nullptr, "medicine woke her"},
    {S::Up,     tired,     S::Drowsy, nullptr, "it is time for a nap, or hour {hour} is in the night that begins at {bedtime}"},
    {S::Drowsy, daylight,  S::Up,     nullptr, "hour {hour} is in the day"},
    {S::Drowsy, dark,      S::Asleep, tuck_in, "the light is out"},
    {S::Drowsy, stirs,     S::Asleep, nullptr, "she could stay up until clock {time_to_stir}"},
    {S::Asleep, disturbed, S::Up,     startle, "she was disturbed"},
    {S::Asleep, rested,    S::Up,     get_up,  "her nap or her night is over"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Up, fsm::kNone, enter_sleep, nullptr, leave};

// After a faint `hour` is behind, and catches up by a day or an hour in each tick.
MENAGERIE_INLINE void turn_hour(World& eva) {
    // Comparing only the upper 16 bits may turn an hour where a day would do, which is harmless.
    const bool is_a_day_behind =
        static_cast<uint16_t>((eva.clock - eva.time_to_hour) >> 16) > kSecondsPerDay >> 16;
    if (!is_a_day_behind && ++eva.hour == kHoursPerDay) eva.hour = 0;
    game_steps::wind(eva.time_to_hour, is_a_day_behind ? kSecondsPerDay : kSecondsPerHour,
                     kWordMax);
}

}  // namespace

const fsm::Table kSleepTable = Machine::describe<kMachine>();

Seconds second_of_day(const World& eva) {
    const Seconds into_hour = eva.clock % kSecondsPerDay + kSecondsPerDay + kSecondsPerHour -
                              eva.time_to_hour % kSecondsPerDay;
    return (Seconds{eva.hour} * kSecondsPerHour + into_hour) % kSecondsPerDay;
}

void enter_sleep(World& eva) {
    if (eva.sleep == S::Asleep) {
        eva.base.cue = Cue::None;  // a need that began in this very tick does not call
        eva.time_to_stir = eva.clock + kNapSeconds;
        eva.slept_lit = eva.lights_on;
        return;
    }
    if (is_waking(eva)) return;  // she is as tired as before she fainted
    if (eva.sleep == S::Drowsy) sound(eva, Cue::Lullaby);
    schedule(eva, eva.sleep == S::Up ? Until::Drowsy : Until::Doze);
}

MENAGERIE_EVERY_TICK bool step_sleep(World& eva, Sink& sink) {
    bool has_turned = false;
    if (!is_waking(eva)) {
        if (is_busy(eva)) return true;
        has_turned = is_due(eva, eva.time_to_hour);
        if (has_turned) turn_hour(eva);
        // The new hour counts from the next tick, but an action cannot wait to wake her.
        if (has_turned && !is_asleep(eva)) return true;
    }
    return Machine::step<kMachine>(eva.sleep, kSleep, sink, eva) || has_turned;
}

}  // namespace pet
}  // namespace menagerie
