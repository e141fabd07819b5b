// Places and movement for the two action games, with no division and no square root.
// A coordinate is 8.8 fixed point: its high byte is a pixel of the chip's screen.
#pragma once

#include "core/base/counters.hpp"
#include "core/base/input.hpp"
#include "core/base/random.hpp"

namespace menagerie {

struct Point {
    uint16_t x;  // grows to the right
    uint16_t y;  // grows downward
};

// Copies a constant point member by member. To copy it whole, avr-g++ 5 would keep it in RAM.
MENAGERIE_INLINE void put_at(Point& at, const Point& constant) {
    at.x = constant.x;
    at.y = constant.y;
}

constexpr uint32_t digest_of(Point at) { return uint32_t{at.x} << 16 | at.y; }

constexpr uint16_t pixels(uint8_t count) { return static_cast<uint16_t>(uint16_t{count} << 8); }
constexpr uint8_t pixel_of(uint16_t coordinate) { return static_cast<uint8_t>(coordinate >> 8); }

// Both games are this tall. They differ in width.
constexpr uint8_t kFieldHeightPixels = 52;

// Clockwise, so that turning is adding.
MENAGERIE_ENUM(Heading, Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight, Still);
constexpr uint8_t kDirections = 8;

// -1, 0 or 1 along each axis.
struct Signs {
    int8_t x;
    int8_t y;
};
Signs signs_of(Heading heading);

// For turned(): right is clockwise.
constexpr uint8_t kVeerRight = 1;
constexpr uint8_t kSharpRight = 2;
constexpr uint8_t kSharpLeft = kDirections - kSharpRight;
constexpr uint8_t kVeerLeft = kDirections - kVeerRight;

constexpr Heading turned(Heading heading, uint8_t eighths_clockwise) {
    return static_cast<Heading>((index_of(heading) + eighths_clockwise) & (kDirections - 1));
}

inline Heading draw_heading(Random& random) {
    return static_cast<Heading>(draw_word(random) & (kDirections - 1));
}

// The same as draw_below(random, pixels(count)), in fewer steps.
uint16_t draw_coordinate(Random& random, uint8_t count);

// Opposite buttons cancel.
Heading heading_of(Input input);

// What heading_to() and distance() give, for little more than the price of one.
struct Bearing {
    Heading heading;
    uint8_t distance;
};

// These two take whole pixels, which the chip passes in registers.
Bearing bearing_between(uint8_t from_x, uint8_t from_y, uint8_t to_x, uint8_t to_y);
uint8_t distance_between(uint8_t from_x, uint8_t from_y, uint8_t to_x, uint8_t to_y);

MENAGERIE_INLINE Bearing bearing_to(const Point& from, const Point& to) {
    return bearing_between(pixel_of(from.x), pixel_of(from.y), pixel_of(to.x), pixel_of(to.y));
}

// The nearest of the eight headings, or Still within the same pixel.
MENAGERIE_INLINE Heading heading_to(const Point& from, const Point& to) {
    return bearing_to(from, to).heading;
}

// In pixels, to within 12%: the longer side plus half the shorter.
MENAGERIE_INLINE uint8_t distance(const Point& a, const Point& b) {
    return distance_between(pixel_of(a.x), pixel_of(a.y), pixel_of(b.x), pixel_of(b.y));
}

// Moves by `speed` 256ths of a pixel, and no further on a diagonal. Returns false on meeting an
// edge of a field that is `width_pixels` wide.
bool move(Point& at, Heading heading, uint8_t speed, uint8_t width_pixels);

// `from` moved by `stride` in the direction of `sign`, and kept between 0 and `limit`.
template <class Number>
MENAGERIE_INLINE Number stepped(Number from, int8_t sign, Number stride, Number limit) {
    if (sign < 0) return from > stride ? from - stride : 0;
    if (sign > 0) from += stride;
    return from < limit ? from : limit;
}

// The point that lies some pixels away along each axis of a heading, kept inside the field.
Point shifted(Point at, Heading heading, uint8_t by_pixels, uint8_t width_pixels);

// Keeps `faces_left` while the heading is vertical.
void face(bool& faces_left, Heading heading);

// Characters that steer themselves move once in four ticks, each slot in its own. That spreads
// the work, and makes their `speed` very nearly pixels a second.
constexpr uint8_t kTurns = 4;
constexpr uint8_t whose_turn(const Ticks& tick) { return static_cast<uint8_t>(tick.low) % kTurns; }

}  // namespace menagerie
