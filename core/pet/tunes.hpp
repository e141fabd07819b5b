// The tune of each cue that Eva sounds.
#pragma once

#include "core/sound/common_tunes.hpp"

namespace menagerie {
namespace pet {

// clang-format off
constexpr CueTune kTunes[] = {
    {Cue::Play,     45, "C6 G6 r C6 A6-"},
    {Cue::Tickle,   25, "E7 C7 E7 C7 F7 D7 G7"},
    {Cue::Spank,    14, "G5 C5 F4 C4-"},
    {Cue::Flush,    30, "C7 G6 A6 E6 F6 C6 G5-"},
    {Cue::Medicine, 50, "E5 B5 E6 G#6-"},
    {Cue::Clean,    25, "C6 E6 G6 r-- E6 G6 C7"},
    {Cue::Refuse,   50, "D#5- r C5--"},
    {Cue::Excited,  55, "C6 E6 G6 C7- G6 C7 E7---"},
    {Cue::Happy,    60, "G5- C6- E6- D6 E6 G6---"},
    {Cue::Content,  60, "E5-- G5-- C6---"},
    {Cue::Bored,    63, "E5--- r E5--- r D5---"},
    {Cue::Lonely,   63, "A5--- E5--- r--- B5--- E5---"},
    {Cue::Sad,      63, "D#5--- D5--- C5--- B4--- B4---"},
    {Cue::Angry,    45, "C4- r C4- r F#4--- C4---"},
    {Cue::Naughty,  55, "G6-- E6- A6 G6-- E6--"},
    {Cue::Grow,     60, "C5 E5 G5 C6 D6 F6 A6 C7--- E7---"},
    {Cue::Lullaby,  63, "E5--- G5--- E5--- C5---"},
    tunes::kEatTune,
    tunes::kCallTune,
    tunes::kFaintTune,
};
// clang-format on

}  // namespace pet
}  // namespace menagerie
