// The names of the small signs that draw_mark() draws.
#pragma once

#include <stdint.h>

namespace menagerie {
namespace mono {

// Each is 7 x 7. They are in the order of their sheet.
// clang-format off
enum Mark : uint8_t {
    kHeart, kSmile, kStar, kMeat, kDrop, kGerm, kNote, kDots,
    kFury, kSparkle, kPlus, kAlert, kBolt, kShield, kFlame, kGem,
    kShot, kClock, kSkull, kHood, kWing, kEva, kQuery,
    kZed, kMoon, kSun, kNoMark
};
// clang-format on

}  // namespace mono
}  // namespace menagerie
