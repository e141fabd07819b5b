// The styles of text that many screens share.
#pragma once

#include "app/gfx/text.hpp"

namespace menagerie::app {

constexpr TextStyle kSmall{.font = Font::Small};
constexpr TextStyle kSmallCentred{.font = Font::Small, .align = kCentred};
// For what the player may pass over.
constexpr TextStyle kAside{.font = Font::Small, .colour = kSoftInk};

// The height of one line of any of them.
constexpr float kSmallLinePoints = 16;

}  // namespace menagerie::app
