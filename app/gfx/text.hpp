// Text in the game's font, drawn into the current Dear ImGui window on whole pixels. It is never
// a format string and "##" means nothing, so a player's words are safe here.
#pragma once

#include <functional>
#include <string_view>

#include "app/gfx/raster.hpp"

struct ImFont;

namespace menagerie::app {

enum class Font : uint8_t { Small, Body, Heading, Title };

struct TextStyle {
    Font font = Font::Body;
    Colour colour = kInk;
    Vec2 align{0, 0};  // the share of the text's box that lands on the given point
    float wrap = 0;    // the width at which lines break; 0 for none
    float fit = 0;     // the width at which a line is cut short with an ellipsis; 0 for none
    Colour halo = 0;   // an outline, for text on a picture
};

constexpr Vec2 kCentred{0.5F, 0.5F};
constexpr Vec2 kLeftMiddle{0, 0.5F};
constexpr Vec2 kRightMiddle{1, 0.5F};

// Returns the box that the text fills.
Rect text(std::string_view words, Vec2 at, const TextStyle& style = {});
Vec2 measure(std::string_view words, const TextStyle& style = {});

// For ImGui::PushFont().
ImFont* font_of(Font font);
// Gives the picture that holds the glyphs.
Bitmap load_fonts(float pixels_per_point);

// Draws what the font lacks, such as emoji, in a line that is so many pixels tall. It may give an
// empty bitmap.
using SpareFont =
    std::function<Bitmap(std::string_view characters, int height_pixels, Colour colour)>;
void set_spare_font(SpareFont spare);

}  // namespace menagerie::app
