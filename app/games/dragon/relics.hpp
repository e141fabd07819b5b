// The quest's pair of relics on the field (D14).
#pragma once

#include "app/arena/view.hpp"

namespace menagerie::app {

std::string_view sprite_of(dragon::Boon boon);

// One that glows and bobs: of the pair, or the classic game's gem.
void draw_relic(Stage& stage, Point where, std::string_view sprite);
// On the ground: the pair, and what happens when one is taken.
void draw_pair(const Arena& arena);
// In the air: the way to each that is out of the picture.
void point_to_pair(const Arena& arena);

}  // namespace menagerie::app
