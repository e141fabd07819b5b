// Draws a Scene in one bit at 128 x 64, as the chip's display shows it.
//
//     mono::Screen screen;
//     mono::draw_screen(screen, scene);
//     bool lit = mono::is_lit(screen, x, y);
//
// The chip has no room for a Screen, and draws and sends one Page at a time.
#pragma once

#include "core/scene.hpp"

namespace menagerie {
namespace mono {

constexpr uint8_t kWidth = 128;
constexpr uint8_t kHeight = 64;
constexpr uint8_t kPageHeight = 8;

// A strip of the screen. Each byte is a column, whose top pixel is bit 0.
struct Page {
    uint8_t top;  // 0, 8, ... 56
    uint8_t columns[kWidth];
};

// What the console shows beside the scene.
struct Overlay {
    uint8_t cursor;  // in the menu of actions, from 0
    bool eva_calls;  // the kept game lives on behind this one, and needs the player
};

// Fills `page.columns` for `page.top`.
void draw_page(Page& page, const Scene& scene, Overlay overlay = {});

struct Screen {
    uint8_t pages[kHeight / kPageHeight][kWidth];
};

void draw_screen(Screen& screen, const Scene& scene, Overlay overlay = {});

constexpr bool is_lit(const Screen& screen, uint8_t x, uint8_t y) {
    return ((screen.pages[y / kPageHeight][x] >> (y % kPageHeight)) & 1U) != 0;
}

}  // namespace mono
}  // namespace menagerie
