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
    {Cue::Clank,    16, "C7 F#7", 2},
    {Cue::Whimper,  40, "A6 F6 D6-", 2},
    {Cue::Pounce,   22, "C4 G4 D#5 A5", 2},
    {Cue::Howl,     63, "E5- A#5--- A5---", 2},
    {Cue::Blast,    45, "G3 D3 C3--", 2},
    {Cue::Laugh,    63, "G3- r F#3- r D#3---", 2},
    {Cue::Hold,     63, "E4-- G4-- A#3---", 2},
    {Cue::Galley,   55, "C6 A5 C6 F6--", 2},
    {Cue::Guns,     60, "G4 r G4 C5---", 2},
    {Cue::Cabin,    63, "D5- F5- C#5- D4---", 2},
    tunes::kWindUpTune,
    tunes::kChargeTune,
    tunes::kHealTune,
    tunes::kShotTune,
    tunes::kHurtTune,
    tunes::kSlainTune,
    tunes::kLoseTune,
};
// clang-format on

}  // namespace pirate
}  // namespace menagerie
