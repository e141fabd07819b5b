// The tunes that several games use. Any game may list them.
#pragma once

#include "core/base/events.hpp"

namespace menagerie {
namespace tunes {

constexpr CueTune kEatTune{Cue::Eat, 40, "G4 C5 r- G4 C5 r- G4 E5"};
constexpr CueTune kCallTune{Cue::Call, 50, "A6 E7- r- A6 E7-"};
constexpr CueTune kFaintTune{Cue::Faint, 63, "G5- F5- D#5- C5-- G4--- C4---"};
constexpr CueTune kHealTune{Cue::Heal, 25, "E6 A6 E7"};
constexpr CueTune kShotTune{Cue::Shot, 10, "C7 G6 D6 A5"};
constexpr CueTune kHurtTune{Cue::Hurt, 22, "F#4 C4 D#4 A3-"};
constexpr CueTune kRelicTune{Cue::Relic, 45, "B6 E7--"};
constexpr CueTune kSlainTune{Cue::Slain, 25, "G5 D5 A#5 F6-"};
constexpr CueTune kLoseTune{Cue::Lose, 63, "E5-- D#5-- D5-- C#5--- C#5---"};
constexpr CueTune kWindUpTune{Cue::WindUp, 63, "C4- D#4- F#4- A4- C5-", 2};
constexpr CueTune kChargeTune{Cue::Charge, 30, "A4 E4 A#3 F3-", 2};

}  // namespace tunes
}  // namespace menagerie
