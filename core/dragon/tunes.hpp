// The tune of each cue that Cleric and Dragon sounds.
#pragma once

#include "core/sound/common_tunes.hpp"

namespace menagerie {
namespace dragon {

// clang-format off
constexpr CueTune kTunes[] = {
    {Cue::Breath,    14, "E3 A#3 F3 C#4 G3 E4"},
    {Cue::Alarm,     45, "B6 F6 B6 F6"},
    {Cue::Blessing,  50, "G6 C7 E7 G7--", 2},
    {Cue::Kindling,  35, "A4 E5 A5 E6--", 2},
    {Cue::Hardening, 55, "D4 D5 A5--", 2},
    {Cue::Fanfare,   63, "D4- D4 A4--- G#4---", 2},
    tunes::kWindUpTune,
    tunes::kChargeTune,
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
