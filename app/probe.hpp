// What the last frame showed, so that tests can find a button and click it for real. It only
// reads, and it records nothing until a test switches it on.
#pragma once

#include <string>
#include <string_view>

#include "app/gfx/shapes.hpp"
#include "app/text/json.hpp"

namespace menagerie::app::probe {

void switch_on();
bool is_on();

// Forgets the last frame. Places are reported in the window's own units.
void begin_frame(float window_units_per_point);

// ui/widgets.hpp and gfx/text.hpp call these two themselves.
void note_widget(std::string_view id, Rect place);
void note_text(std::string_view words, Rect place);
// Where a part of the game on the screen is, such as a character or its label.
void note_place(std::string_view name, Rect place);
// A picture in the game on the screen. "poses" lists them, with "<" after a flipped one.
void note_sprite(std::string_view name, bool flipped);
// A top-level member of the report. `json` is a JSON value: see host::json_string().
void note_value(std::string_view key, std::string_view json);
// A programming error, which fails whichever test sees it.
void note_fault(std::string_view what);

// {"widgets": {ID: [x, y, width, height]}, "texts": [[WORDS, x, y, width, height]], "faults": [],
//  "places": {NAME: [x, y, width, height]}, and each noted value}
std::string report();

}  // namespace menagerie::app::probe
