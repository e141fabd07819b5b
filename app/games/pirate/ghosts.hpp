// How a ghost looks in each of its states (P4 to P7, P14).
#pragma once

#include "app/arena/view.hpp"

namespace menagerie::app {

Figurine ghost_figurine(const Arena& arena, const Actor& actor);
// On the ground: the range of an ambush, the glow of mending and the rings of a call.
void draw_ghost_marks(const Arena& arena);
// In the air: their cries, their mending, and the puffs in which they come and go.
void draw_ghost_effects(const Arena& arena);

constexpr bool is_ghost(uint8_t machine) {
    return machine >= pirate::kGhost0 && machine < pirate::kGhost0 + pirate::kGhostCount;
}

}  // namespace menagerie::app
