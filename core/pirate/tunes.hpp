// The tune of each cue that Pirate and Ghosts sounds.
#pragma once

#include "core/sound/common_tunes.hpp"

namespace menagerie {
namespace pirate {

// clang-format off
constexpr CueTune kTunes[] = {
    {Cue::Burst,    12, "D4 G3 C4 E3"},
    {Cue::Hit,      12, "A5 D5 F5"},
    {Cue::Door,     60, "G4- D5- G5- B5- D6---"},
    {Cue::Win,      60, "G5 C6 E6 G6-- E6 G6- r C7--- C7---"},
    tunes::kHealTune,
    tunes::kShotTune,
    tunes::kHurtTune,
    tunes::kSlainTune,
    tunes::kLoseTune,
};
// clang-format on

}  // namespace pirate
}  // namespace menagerie
