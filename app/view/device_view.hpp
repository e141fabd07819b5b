// A world as the chip's 128×64 screen shows it, drawn by the firmware's own renderer.
#pragma once

#include <span>

#include "app/view/stage.hpp"

namespace menagerie::app {

// The colours of the chip's screen, wherever it is drawn.
constexpr Colour kDarkGlass = rgb(0x0c0b1c);
constexpr Colour kLitGlass = rgb(0xc8f6ff);

// `pages` are the bytes of a mono::Screen, and `pitch` is the size of one pixel in points.
void draw_lit_pixels(Vec2 corner, float pitch, std::span<const uint8_t> pages);
// The screen alone, in the middle of `room`. It is dark without a world.
void draw_glass(Rect room, const AnyWorld* world);
// The size of the largest board that fits, unless even the smallest does not.
Vec2 board_size(Vec2 room);
// The screen on its circuit board, in the middle of `room`. Returns where the screen is.
Rect draw_board(Rect room, const AnyWorld& world);
// The board, on a bench that fills the stage.
void draw_device(Stage& stage, const AnyWorld& world);

}  // namespace menagerie::app
