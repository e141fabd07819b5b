// Points, rectangles and colours. The front end measures in points: a CSS pixel on a phone or a
// small window, and more on a large one. A Vec2 converts to and from an ImVec2.
#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>

namespace menagerie::app {

using Vec2 = glm::vec2;

struct Rect {
    Vec2 min{0, 0};
    Vec2 max{0, 0};

    static Rect sized(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
    static Rect around(Vec2 centre, Vec2 size) { return sized(centre - size / 2.F, size); }

    float width() const { return max.x - min.x; }
    float height() const { return max.y - min.y; }
    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) / 2.F; }
    // at({0, 0}) is `min`, and at({1, 1}) is `max`.
    Vec2 at(Vec2 share) const { return min + size() * share; }
    bool contains(Vec2 p) const {
        return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y;
    }
    bool overlaps(Rect other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y &&
               other.min.y < max.y;
    }
    Rect inset(Vec2 by) const { return {min + by, max - by}; }
    Rect inset(float by) const { return inset(Vec2{by, by}); }
    Rect moved(Vec2 by) const { return {min + by, max + by}; }
    // The point of this rectangle that is nearest to `p`. One that is inside out gives `min`.
    Vec2 nearest_to(Vec2 p) const {
        return {std::max(min.x, std::min(p.x, max.x)), std::max(min.y, std::min(p.y, max.y))};
    }

    // Each takes a strip off this rectangle, and returns the strip.
    Rect cut_top(float amount) {
        min.y += amount;
        return {{min.x, min.y - amount}, {max.x, min.y}};
    }
    Rect cut_bottom(float amount) {
        max.y -= amount;
        return {{min.x, max.y}, {max.x, max.y + amount}};
    }
    Rect cut_left(float amount) {
        min.x += amount;
        return {{min.x - amount, min.y}, {min.x, max.y}};
    }
    Rect cut_right(float amount) {
        max.x -= amount;
        return {{max.x, min.y}, {max.x + amount, max.y}};
    }

    // One cell of a grid that fills this rectangle, counted row by row.
    Rect cell(int index, int columns, int rows, float gap) const {
        const Vec2 pitch = (size() + gap) / Vec2(columns, rows);
        const int row = index / columns;
        return sized(min + pitch * Vec2(index % columns, row), pitch - gap);
    }
};

// The same bits as an ImU32.
using Colour = uint32_t;

constexpr Colour rgb(uint32_t hex) noexcept {
    return 0xFF000000U | (hex & 0xFFU) << 16 | (hex & 0xFF00U) | hex >> 16;
}
constexpr Colour faded(Colour colour, float opacity) {
    const float alpha = static_cast<float>(colour >> 24) * std::clamp(opacity, 0.F, 1.F);
    return (colour & 0xFFFFFFU) | static_cast<uint32_t>(alpha) << 24;
}

// The palette of public/art/README.md.
constexpr Colour kInk = rgb(0x43284a);
constexpr Colour kSoftInk = rgb(0x715879);
constexpr Colour kPaper = rgb(0xfff6e6);
constexpr Colour kPaperShade = rgb(0xf0dcc3);
constexpr Colour kWhite = rgb(0xffffff);
constexpr Colour kAccent = rgb(0xff8a70);
constexpr Colour kGood = rgb(0x5fb36b);
constexpr Colour kBad = rgb(0xe0485a);
constexpr Colour kGold = rgb(0xffcf5c);
constexpr Colour kLightGold = rgb(0xfff0b0);
constexpr Colour kPeach = rgb(0xffd3b0);
constexpr Colour kRose = rgb(0xff9db8);
constexpr Colour kLightRose = rgb(0xffd6e0);
constexpr Colour kLeaf = rgb(0xc4e59a);
constexpr Colour kMint = rgb(0xb8f0dc);
constexpr Colour kTeal = rgb(0x5cc9b5);
constexpr Colour kDarkTeal = rgb(0x379a9a);
constexpr Colour kSky = rgb(0x8ccbf2);
constexpr Colour kLilac = rgb(0xb79ce8);
constexpr Colour kLightLilac = rgb(0xe6dcfa);
constexpr Colour kDarkLilac = rgb(0x8668c0);
constexpr Colour kStone = rgb(0xd9d3e0);
constexpr Colour kIndigo = rgb(0x3a3670);
constexpr Colour kLightIndigo = rgb(0x5a549c);
constexpr Colour kNight = rgb(0x242048);
// The background of a message about a failure.
constexpr Colour kAlarm = rgb(0xffccd6);

}  // namespace menagerie::app
