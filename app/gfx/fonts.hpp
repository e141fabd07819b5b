// Which glyphs load_fonts() rasterises. For the opening frames they are the common ones alone,
// unless a text has asked for another.
#pragma once

#include "app/gfx/text.hpp"

namespace menagerie::app {

// The largest font costs more than the others together, so at first it has only these letters.
void set_opening_title(std::string_view title);
void note_missing_glyph();
// Whether the time has come to load the fonts again, with the rest.
bool wants_more_glyphs();

}  // namespace menagerie::app
