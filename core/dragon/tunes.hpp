// The tune of each cue that Cleric and Dragon sounds.
#pragma once

#include "core/sound/common_tunes.hpp"

namespace menagerie {
namespace dragon {

// clang-format off
constexpr CueTune kTunes[] = {
    {Cue::Breath,   14, "E3 A#3 F3 C#4 G3 E4"},
    {Cue::Alarm,    45, "B6 F6 B6 F6"},
    tunes::kEatTune,
    tunes::kCallTune,
    tunes::kFaintTune,
    tunes::kHealTune,
    tunes::kShotTune,
    tunes::kHurtTune,
    tunes::kRelicTune,
    tunes::kSlainTune,
    tunes::kLoseTune,
};
// clang-format on

}  // namespace dragon
}  // namespace menagerie
