// What Eva's machines offer each other and the game.
#pragma once

#include "core/base/machine.hpp"
#include "core/pet/tuning.hpp"

namespace menagerie {
namespace pet {

void enter_hunger(World& eva);
void enter_toilet(World& eva);
void enter_sickness(World& eva);
void enter_growth(World& eva);
void enter_mood(World& eva);
void enter_life(World& eva);
void enter_sleep(World& eva);

// Makes a newborn of a world in which all that is her own is zero.
void begin_life(World& eva);

// What a row of her toilet's or her mood's table is for, so that hosts need not read its reason.
bool is_accident_row(uint8_t toilet_row);
bool is_upset_row(uint8_t mood_row);
bool is_cheering_row(uint8_t mood_row);

void draw_hunger_clocks(World& eva, Until hungry);
void draw_toilet_clocks(World& eva);
void draw_sickness_clock(World& eva);

MENAGERIE_INLINE Seconds seconds_of(const World& eva, uint16_t beats) {
    return eva.pace == Pace::Daily ? Seconds{beats} << kDailyBeatShift : beats;
}

Seconds roll_wait(const World& eva, Until until, Dice dice);
// A random time after `from`.
MENAGERIE_INLINE Seconds time_after(const World& eva, Until until, Dice dice, const Seconds& from) {
    const Seconds wait = roll_wait(eva, until, dice);
    return wait + from;
}
// A random time from now, with a draw of its own.
Seconds draw_time(World& eva, Until until);

// Whether `clock` has reached a deadline.
bool is_due(const World& eva, const Seconds& deadline);

// She calls the player, and asks her mood to turn Sad or Angry. Returns the first cut-off.
Seconds need_went_bad(World& eva, Until cut_off);

// While she is Asleep. Every sleep lasts at least as long as a nap.
MENAGERIE_INLINE Seconds fell_asleep_at(const World& eva) { return eva.time_to_stir - kNapSeconds; }

inline void reward_care(World& eva) { raise(eva.health_upgrade_points, 1); }

// In the tick in which medicine wakes her, each machine's first row makes its fresh start (E21).
MENAGERIE_INLINE bool is_waking(const World& eva) {
    return eva.life == Life::Fainted && given(eva, Care::Medicine);
}

}  // namespace pet
}  // namespace menagerie
