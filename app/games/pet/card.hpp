// The card with Eva's name, mood and scores, and the chips that name her needs.
#pragma once

#include <string>

#include "app/gfx/shapes.hpp"
#include "core/pet/world.hpp"

namespace menagerie::app {

constexpr float kNeedRowPoints = 32;

// The height that her nature and her leaning add to a card of this width.
float nature_points(const pet::World& eva, float card_width);
void draw_card(Rect place, const pet::World& eva, const std::string& name);
void draw_needs(Rect place, const pet::World& eva);

}  // namespace menagerie::app
