// The captain of the voyage's last deck, and the warnings of his attacks (P14).
#pragma once

#include "app/arena/view.hpp"

namespace menagerie::app {

Figurine captain_figurine(const Arena& arena);
// On the ground: the line of a dash, and the ring of a blast.
void draw_captain_marks(const Arena& arena);
void draw_captain_effects(const Arena& arena);
// Whether this is the bullet meeting him, be he winded or not.
bool strikes_captain(const Happening& happening);

}  // namespace menagerie::app
