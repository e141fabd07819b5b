// The released names of the action games' art, which lies in each game's folder.
#pragma once

#include "core/arena/art.hpp"
#include "core/dragon/art.hpp"
#include "core/pirate/art.hpp"

namespace menagerie {
namespace mono {

namespace packing {

template <unsigned Count>
struct Text {
    char letters[Count];
};

// The text of a sheet that has the frames of both.
template <unsigned First, unsigned Second>
constexpr Text<First + Second> joined(const char (&first)[First], const char (&second)[Second]) {
    Text<First + Second> both{};
    for (unsigned at = 0; at + 1 < First; ++at) both.letters[at] = first[at];
    for (unsigned at = 0; at < Second; ++at) both.letters[First - 1 + at] = second[at];
    return both;
}

constexpr auto kAllFigures = joined(kMeadowFiguresText, kShipFiguresText);
constexpr auto kAllPoses = joined(kShipPosesText, kRemainsText);
constexpr auto kAllGround = joined(kGrassText, kSeamText);

}  // namespace packing

MENAGERIE_SHEET(kFigures, packing::kAllFigures.letters);
MENAGERIE_SHEET(kGround, packing::kAllGround.letters);
MENAGERIE_SHEET(kSpecialPoses, packing::kAllPoses.letters);
// The first frame of each.
enum SpecialPose : uint8_t { kChasingGhost = 0, kStruckPirate = 2, kGrave, kBurst };

}  // namespace mono
}  // namespace menagerie
