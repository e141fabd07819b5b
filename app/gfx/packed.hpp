// The art and the font, as public/pack.py puts them into the program.
#pragma once

#include <span>
#include <string_view>

namespace menagerie::app {

struct PackedArt {
    std::string_view name;               // its path in public/art, without ".svg"
    std::span<const unsigned char> svg;  // with one byte for each common phrase
};

// Sorted by name.
std::span<const PackedArt> packed_art();
// What a byte of a packed SVG stands for, or null if it stands for itself.
const char* packed_phrase(unsigned char byte);
std::span<const unsigned char> packed_font();

}  // namespace menagerie::app
