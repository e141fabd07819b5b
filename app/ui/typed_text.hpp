// Dear ImGui's text field shows a question mark for a letter that the game's font lacks. For such a
// text it is made to draw nothing, and these draw in its place, with the system's fonts.
#pragma once

#include <string_view>

#include "app/gfx/shapes.hpp"

namespace menagerie::app::ui {

bool needs_spare_font(std::string_view value);

// Draws the text, the selection and the caret of the field that Dear ImGui handled last.
void draw_typed_text(Rect inside, std::string_view value);

}  // namespace menagerie::app::ui
