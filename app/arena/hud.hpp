// The gauges and counters that lie over an action game while it is played.
#pragma once

#include <string>

#include "app/gfx/shapes.hpp"

namespace menagerie::app {

// Draws their panel in the middle of a strip that is one button tall, and returns its inside.
Rect draw_hud_panel(Rect strip);

void draw_gauge(Rect place, std::string_view label, int value, int most, Colour colour,
                bool shows_most = false);
void draw_counter(Rect place, std::string_view label, const std::string& value);
// A race's lead, at the top of `safe`. `sign` is as in Lead.
void draw_lead(Rect safe, const std::string& words, int sign);
// Of 100.
Colour health_colour(int health);

}  // namespace menagerie::app
