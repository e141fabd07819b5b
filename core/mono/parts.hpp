// The pieces of the picture, which the console's menus use too.
#pragma once

#include "core/mono/canvas.hpp"
#include "core/mono/marks.hpp"

namespace menagerie {
namespace mono {

// The row under the feet of a game's emblem on the home screen.
constexpr int8_t kEmblemGround = 50;

// Draws the scene of any game over what the page holds.
void draw_scene(Page& page, const Scene& scene, uint8_t cursor);
void draw_arena_scene(Page& page, const Scene& scene);
// `figure` is a character; its poses are 0 and 1.
void draw_figure(Page& page, Figure figure, uint8_t pose, uint8_t x, int8_t y);

void draw_mark(Page& page, uint8_t mark, uint8_t x, int8_t y);

// The row of icons along the bottom, with the name of the chosen one beside it.
enum class IconRow : uint8_t { Care, Menu, FullCare };
constexpr uint8_t kCareIcons = 7;  // in the order of Action
constexpr uint8_t kMenuIcons = 5;  // play, restart, speed, sound, home
// IconRow::FullCare has these after the seven.
constexpr uint8_t kLightsIcon = kCareIcons + kMenuIcons;
constexpr uint8_t kGiftIcon = kLightsIcon + 1;
void draw_icon_row(Page& page, IconRow row, uint8_t cursor, const char* caption);
void draw_icon(Page& page, uint8_t icon, uint8_t x, int8_t y);

}  // namespace mono
}  // namespace menagerie
