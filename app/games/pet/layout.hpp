// Where the parts of Eva's screen go, in a window of any shape.
#pragma once

#include "app/gfx/shapes.hpp"
#include "core/pet/world.hpp"

namespace menagerie::app {

constexpr int kMostCareButtons = 9;

struct PetLayout {
    Rect card;  // empty where there is no room for it
    Rect needs;
    Rect room;  // what is left for Eva
    Rect buttons[kMostCareButtons];
    Rect egg;
};

// They are on the right on a phone that is held sideways, and otherwise at the foot.
bool has_buttons_at_side(Rect area);

PetLayout lay_out_pet_screen(Rect area, const pet::World& eva, bool has_egg);

}  // namespace menagerie::app
