// How the quest's ranks show on the cleric and the dragon (D14). Each kind has three tiers.
#pragma once

#include "app/arena/view.hpp"

namespace menagerie::app {

// Each takes the figurine of one who lives, with its sprite chosen.
void adorn_cleric(const dragon::World& world, Figurine& figurine);
void adorn_dragon(const dragon::World& world, Figurine& figurine);
void draw_aura(Stage& stage, const dragon::World& world);

// These two are 1 with no rank.
float dragon_size(const dragon::World& world);
float fire_width(const dragon::World& world);
// For two_frames().
std::string_view fire_sprite(const dragon::World& world);

}  // namespace menagerie::app
