// Drawing on one Page. Coordinates are those of the whole screen, and whatever falls outside the
// page is left out, so a picture is made by drawing the same things on each page in turn.
#pragma once

#include "core/mono/mono.hpp"
#include "core/mono/sheet.hpp"

namespace menagerie {
namespace mono {

// Add these to a frame's number.
constexpr uint8_t kMirrored = 0x80;
constexpr uint8_t kInverting = 0x40;  // flips pixels; otherwise a sprite gets a dark outline

// x and y in one word: the chip passes four arguments far more cheaply than five.
using Spot = uint16_t;
constexpr Spot spot(uint8_t x, int8_t y) {
    return static_cast<Spot>(static_cast<unsigned>(static_cast<uint8_t>(y)) << 8 | x);
}

void draw_sprite(Page& page, Sheet sheet, uint8_t frame, Spot middle);
// The sheet is made anew, since avr-g++ 5 would copy a constant one from RAM.
MENAGERIE_INLINE void draw_sprite(Page& page, const Sheet& sheet, uint8_t frame, uint8_t x,
                                  int8_t y) {
    draw_sprite(page, Sheet{sheet.bytes}, frame, word_of(x, static_cast<uint8_t>(y)));
}

// From a multiple of 8 to the right edge.
void clear_columns(Page& page, uint8_t first);

// (x, y) is the top left corner. A box ends at the right edge of the screen at the latest.
void invert_box(Page& page, uint8_t x, int8_t y, uint8_t width, uint8_t height);
void clear_box(Page& page, uint8_t x, int8_t y, uint8_t width, uint8_t height);

// Whether the page has any of the `height` rows from `y` down.
constexpr bool touches(const Page& page, int8_t y, uint8_t height) {
    return static_cast<uint8_t>(page.top + (kPageHeight - 1) - y) <
           static_cast<uint8_t>(height + (kPageHeight - 1));
}

// Text lies in flash, in capitals, and flips the pixels under it. Each line is centred on x, and
// the first has its top at y.
constexpr uint8_t kLineHeight = 7;
void draw_text(Page& page, const char* text, uint8_t x, int8_t y);
void draw_number(Page& page, uint16_t number, uint8_t x, int8_t y);
// One line that lies in RAM.
void draw_letters(Page& page, const char* letters, uint8_t count, uint8_t x, int8_t y);
// One line, dark on a light tag.
void draw_label(Page& page, const char* text, uint8_t x, int8_t y);

// One of several texts that lie one after another, each ended by '\0'.
const char* nth_text(const char* texts, uint8_t index);

}  // namespace mono
}  // namespace menagerie
