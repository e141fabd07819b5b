#include "core/mono/canvas.hpp"

#include "core/mono/art/font.hpp"

namespace menagerie {
namespace mono {
namespace {

constexpr uint8_t kFrameBits = 0x3F;
constexpr uint8_t kGlyphWidth = 3;
constexpr uint8_t kGlyphHeight = 5;
constexpr uint8_t kClearing = 0x80;
constexpr uint16_t kPlaces[] MENAGERIE_FLASH = {1000, 100, 10, 1};

// The chip shifts one place at a time but multiplies in two cycles, so it shifts by multiplying.
constexpr uint8_t kPowersOfTwo[] MENAGERIE_FLASH = {1, 2, 4, 8, 16, 32, 64, 128};
MENAGERIE_INLINE uint8_t power_of_two(uint8_t exponent) {
    return from_flash(kPowersOfTwo[exponent % kPageHeight]);
}

MENAGERIE_INLINE uint16_t times(uint8_t byte, uint8_t factor) {
    return static_cast<uint16_t>(static_cast<unsigned>(byte) * factor);
}
constexpr uint8_t x_of(Spot at) { return static_cast<uint8_t>(at); }
constexpr int8_t y_of(Spot at) { return static_cast<int8_t>(high_byte(at)); }

MENAGERIE_ONE_COPY void paint_box(Page& page, uint8_t x, int8_t y, uint8_t width, uint8_t height) {
    const uint8_t keep_all = (height & kClearing) != 0 ? 0 : 0xFF;
    height &= ~kClearing;
    if (!touches(page, y, height)) return;
    const auto first = static_cast<int8_t>(y - page.top);
    const auto end = static_cast<int8_t>(first + height);
    uint8_t rows = first > 0 ? -power_of_two(first) : 0xFF;
    if (end < kPageHeight) rows &= power_of_two(end) - 1;
    const uint8_t keep = keep_all | ~rows;
    for (; width != 0 && x < kWidth; --width, ++x)
        page.columns[x] = (page.columns[x] ^ rows) & keep;
}

// The page shows the top of one of the sprite's strips, under the bottom of the strip before.
MENAGERIE_ONE_COPY void blit(Page& page, Sheet sheet, uint8_t frame, Spot top_middle) {
    const uint8_t width = from_flash(sheet.bytes[kSheetWidth]);
    const uint8_t stored = from_flash(sheet.bytes[kStoredWidth]);
    const uint8_t frame_bytes = from_flash(sheet.bytes[kFrameBytes]);
    const int8_t y = y_of(top_middle);
    const uint8_t strip = static_cast<uint8_t>(page.top + (kPageHeight - 1) - y) / kPageHeight;
    const uint8_t offset = strip * stored;
    const uint8_t factor = power_of_two(y);
    const bool has_lower = offset != frame_bytes;
    const bool has_upper = strip != 0 && factor != 1;
    const int frame_at = (frame & kFrameBits) * frame_bytes;
    const uint8_t* lower = sheet.bytes + kHeaderBytes + frame_at;
    const bool outlined = (frame & kInverting) == 0;

    // A symmetrical sprite is read up to its middle and back, and a mirrored one backwards only.
    const uint8_t turn = (frame & kMirrored) != 0 && stored == width ? width : width - stored;
    uint8_t x = x_of(top_middle) - width / 2;
    uint8_t before = 0;
    uint8_t column = offset;
    for (uint8_t left = width; left != 0; --left, ++x) {
        if (left <= turn) column = offset + left - 1;
        uint8_t bits = 0;
        if (has_lower) bits = times(from_flash(lower[column]), factor);
        if (has_upper)
            bits |=
                high_byte(times(from_flash(lower[static_cast<uint8_t>(column - stored)]), factor));
        ++column;
        if (x >= kWidth) continue;
        uint8_t* out = &page.columns[x];
        uint8_t under = *out;
        if (outlined) {
            under &= ~(before | bits | static_cast<uint8_t>(bits << 1) | (bits >> 1));
            if (x != 0) out[-1] &= before | ~bits;
            before = bits;
        }
        *out = under ^ bits;
    }
    if (x < kWidth) page.columns[x] &= ~before;
}

// M, V and W need five columns: their three, and then the first two backwards.
constexpr bool is_wide(char letter) { return letter == 'M' || letter == 'V' || letter == 'W'; }

// Returns the x of the next letter.
MENAGERIE_ONE_COPY uint8_t draw_letter(Page& page, char letter, uint8_t x, int8_t y) {
    const uint8_t* glyph =
        &kFont.bytes[kHeaderBytes + static_cast<uint8_t>(letter - ' ') * kGlyphWidth];
    const uint8_t factor = power_of_two(y);
    const bool starts_above = y < static_cast<int8_t>(page.top);
    const uint8_t width = is_wide(letter) ? 2 * kGlyphWidth - 1 : kGlyphWidth;
    for (uint8_t column = 1; column <= width; ++column, ++x) {
        const uint16_t bits = times(from_flash(*glyph), factor);
        glyph += column < kGlyphWidth ? 1 : -1;
        if (x < kWidth) page.columns[x] ^= starts_above ? bits >> 8 : bits;
    }
    return x + 1;
}

// With the gap that follows each letter.
MENAGERIE_ONE_COPY uint8_t half_line_width(const char* text) {
    uint8_t half = 0;
    for (char letter = 0; (letter = from_flash(*text)) >= ' '; ++text)
        half += is_wide(letter) ? 3 : 2;
    return half;
}

}  // namespace

MENAGERIE_ONE_COPY void draw_sprite(Page& page, Sheet sheet, uint8_t frame, Spot middle) {
    const uint8_t height = from_flash(sheet.bytes[kSheetHeight]);
    const auto top = static_cast<int8_t>(y_of(middle) - height / 2);
    if (touches(page, top, height))
        blit(page, sheet, frame, word_of(x_of(middle), static_cast<uint8_t>(top)));
}

MENAGERIE_ONE_COPY void clear_columns(Page& page, uint8_t first) {
    uint8_t* out = &page.columns[first];
    for (uint8_t left = (kWidth - first) / 8; left != 0; --left, out += 8) {
        // Written out, this takes less than half the time of the chip's memset().
        out[0] = out[1] = out[2] = out[3] = out[4] = out[5] = out[6] = out[7] = 0;
    }
}

void invert_box(Page& page, uint8_t x, int8_t y, uint8_t width, uint8_t height) {
    paint_box(page, x, y, width, height);
}

void clear_box(Page& page, uint8_t x, int8_t y, uint8_t width, uint8_t height) {
    paint_box(page, x, y, width, height | kClearing);
}

MENAGERIE_ONE_COPY void draw_text(Page& page, const char* text, uint8_t x, int8_t y) {
    for (; y < static_cast<int8_t>(page.top + kPageHeight); y += kLineHeight) {
        const bool shows = touches(page, y, kGlyphHeight);
        uint8_t at = shows ? x - half_line_width(text) + 1 : 0;
        char letter = 0;
        while ((letter = from_flash(*text++)) >= ' ') {
            if (shows) at = draw_letter(page, letter, at, y);
        }
        if (letter == '\0') return;
    }
}

MENAGERIE_ONE_COPY void draw_letters(Page& page, const char* letters, uint8_t count, uint8_t x,
                                     int8_t y) {
    if (!touches(page, y, kGlyphHeight)) return;
    ++x;
    for (uint8_t i = 0; i != count; ++i) x -= is_wide(letters[i]) ? 3 : 2;
    for (; count != 0; --count) x = draw_letter(page, *letters++, x, y);
}

MENAGERIE_ONE_COPY void draw_number(Page& page, uint16_t number, uint8_t x, int8_t y) {
    if (!touches(page, y, kGlyphHeight)) return;
    constexpr uint16_t kLargest = 9999;  // four digits fit beside the stage
    if (number > kLargest) number = kLargest;
    // Subtracting is quicker than the chip's division.
    x -= 7;
    bool begun = false;
    for (const uint16_t& stored : kPlaces) {
        const uint16_t place = from_flash(stored);
        char digit = '0';
        for (; number >= place; number -= place) ++digit;
        begun = begun || digit != '0' || place == 1;
        x = begun ? draw_letter(page, digit, x, y) : x + 2;
    }
}

MENAGERIE_ONE_COPY void draw_label(Page& page, const char* text, uint8_t x, int8_t y) {
    if (!touches(page, y - 2, kGlyphHeight + 4)) return;
    const uint8_t half = half_line_width(text);
    clear_box(page, x - half - 2, y - 2, 2 * half + 5, kGlyphHeight + 4);
    invert_box(page, x - half - 1, y - 1, 2 * half + 3, kGlyphHeight + 2);
    draw_text(page, text, x, y);
}

MENAGERIE_ONE_COPY const char* nth_text(const char* texts, uint8_t index) {
    while (index != 0) {
        if (from_flash(*texts++) == '\0') --index;
    }
    return texts;
}

}  // namespace mono
}  // namespace menagerie
