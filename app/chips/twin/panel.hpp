// The face of Side by side: the pictures, the fingerprints, what the comparison says, and its
// buttons.
#pragma once

#include "app/chips/twin/comparison.hpp"
#include "app/gfx/shapes.hpp"

namespace menagerie::app::twin {

enum class Wish : uint8_t { None, Plant, Skip, Inspect, Mend, Close };

struct Words {
    std::string headline;
    std::string detail{};
};

Words words_of(const Comparison& comparison);

// Cuts a column off a wide `area`, or else a strip. Its size does not depend on what it shows, so
// the game never jumps. `fault` says what was planted, if anything.
Wish draw_comparison(const Comparison& comparison, const std::string& fault, Rect& area);

}  // namespace menagerie::app::twin
