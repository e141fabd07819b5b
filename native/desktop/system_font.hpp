// Letters that the game's own font lacks, drawn with the fonts that the system has.
#pragma once

#include <string_view>

#include "app/gfx/raster.hpp"

namespace menagerie::native {

// As a share of the line's height, which makes these letters match the game's.
inline constexpr float kSystemFontSize = 0.78F;
inline constexpr float kSystemFontBaseline = 0.8F;

// One line of UTF-8. The system chooses a font for each letter, and joins and orders the letters as
// their script does.
app::Bitmap draw_with_system_font(std::string_view characters, int height_pixels,
                                  app::Colour colour);

}  // namespace menagerie::native
