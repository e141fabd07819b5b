// Marks on the ground of an action game, which show where it is about to hurt to stand. They lie
// at the level of the characters' feet. `reach` is in the world's pixels, as distance() counts.
#pragma once

#include "app/arena/view.hpp"

namespace menagerie::app {

// Each fills as `due` goes from 0 to 1.
void mark_lane(const Stage& stage, Point from, Point to, uint8_t reach, float due);
void mark_ring(const Stage& stage, Point centre, uint8_t reach, float due);
// A faint dotted ring.
void mark_range(const Stage& stage, Point centre, uint8_t reach);
// A wave that has spread so far, from 0 to 1, and fades as it goes.
void draw_ripple(const Stage& stage, Point centre, uint8_t reach, float spread, Colour colour);

// Behind one who runs.
void raise_dust(Stage& stage, Point who, Colour colour);
// Round the head of one who is helpless, so far above its place.
void draw_dizzy_stars(const Stage& stage, Point who, Vec2 offset);

// How much of a time has passed, from 0 to 1.
inline float share_passed(uint16_t ticks_left, uint16_t ticks) {
    return std::max(1 - static_cast<float>(ticks_left) / static_cast<float>(ticks), 0.F);
}

}  // namespace menagerie::app
