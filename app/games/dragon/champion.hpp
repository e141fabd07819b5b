// The quest's champion, an armoured boar, and the line of its charge (D15).
#pragma once

#include "app/arena/view.hpp"

namespace menagerie::app {

// Turns the figurine of an ordinary monster into a champion's.
Figurine as_champion(const Arena& arena, const dragon::Monster& monster, Figurine figurine);
void draw_line_of_charge(const Arena& arena);
// In the air: its stars when it is dazed, and the shaking of the ground.
void draw_champion_effects(const Arena& arena);

}  // namespace menagerie::app
