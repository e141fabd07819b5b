// Rasterises the game's font into Dear ImGui's atlas. text.hpp draws with it.
#pragma once

#include "app/gfx/raster.hpp"

namespace menagerie::app {

// Call it between frames. It gives the picture that holds the glyphs. For the opening frames those
// are the common ones alone, unless a text has asked for another.
Bitmap load_fonts(float pixels_per_point);
void note_missing_glyph();
// Whether the time has come to load them again, with the rest.
bool wants_more_glyphs();

}  // namespace menagerie::app
