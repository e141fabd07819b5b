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

// Makes her the daughter of the Eva that she was, if she offers an egg.
void hatch(World& eva, Sink& sink);
// Makes her a newborn. Her own part of the world, from kOwnBegin to kOwnEnd, must be zero.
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

// Draws a random wait, and sets the deadline that belongs to `until`. The wait counts from now, or
// from the deadline of the need that it follows.
void schedule(World& eva, Until until, Dice dice);
// The same, with a draw of its own.
void schedule(World& eva, Until until);

// A need has gone bad: she calls the player, and asks her mood to turn Sad or Angry. Returns dice
// for drawing when the need first costs her a point.
Dice complain(World& eva);

// Whether `clock` has reached one of her deadlines. The chip passes a member's offset in far fewer
// bytes than its address.
bool is_due_at(const World& eva, uint8_t offset);
MENAGERIE_INLINE bool is_due(const World& eva, const Seconds& deadline) {
    if (!kIsChip) return eva.clock >= deadline;
    return is_due_at(eva, static_cast<uint8_t>(reinterpret_cast<const char*>(&deadline) -
                                               reinterpret_cast<const char*>(&eva)));
}

// These three return a time and store none. They are public, for programs written for release 1.0.
MENAGERIE_INLINE Seconds time_after(const World& eva, Until until, Dice dice, const Seconds& from) {
    return roll_wait(eva, until, dice) + from;
}
inline Seconds draw_time(World& eva, Until until) {
    return time_after(eva, until, draw_dice(eva.base.random).first, eva.clock);
}
inline Seconds need_went_bad(World& eva, Until cut_off) {
    return time_after(eva, cut_off, complain(eva), eva.clock);
}

// Valid only while she is Asleep: falling asleep sets `time_to_stir` one nap ahead.
MENAGERIE_INLINE Seconds fell_asleep_at(const World& eva) { return eva.time_to_stir - kNapSeconds; }

// Under version 2 her growth, her egg and her sleep wait out a tick in which a deadline has been
// drawn, and return true so that the next is not skipped. That keeps the chip's longest tick short.
MENAGERIE_INLINE bool is_busy(const World& eva) { return eva.has_drawn; }

inline void reward_care(World& eva) { raise(eva.health_upgrade_points, 1); }

// In the tick in which medicine wakes her, each machine's first row makes its fresh start (E21).
MENAGERIE_INLINE bool is_waking(const World& eva) {
    return eva.life == Life::Fainted && given(eva, Care::Medicine);
}

// Whether a need that starts afresh should skip drawing its deadlines. Under version 2 it should in
// the tick in which medicine wakes her, since her life draws them all at the end of that tick. It
// sets `has_drawn` all the same.
bool is_drawn_in_vain(World& eva);

}  // namespace pet
}  // namespace menagerie
