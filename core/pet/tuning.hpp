// Every number in Eva's rules.
//
// Time is given in beats. A beat is one second at the lively pace and 256 at the daily one.
#pragma once

#include "core/base/constants.hpp"
#include "core/base/flash.hpp"
#include "core/pet/world.hpp"

namespace menagerie {
namespace pet {

constexpr uint8_t kDailyBeatShift = 8;
// Her clocks stop here, after 127 years, which leaves room for any deadline.
constexpr Seconds kLastSecond = 0xEFFFFFFF;

constexpr uint8_t kFullScore = 10;
constexpr uint8_t kScoreAtBirth = 5;
constexpr uint8_t kHealthOnWaking = 3;
constexpr uint8_t kMostPortions = 3;
constexpr uint8_t kCarePointsPerHealth = 4;
constexpr uint8_t kCorrectionsPerDiscipline = 2;
constexpr uint8_t kAnswerSeconds = 2;

// Needs and growth: `least` beats, plus a random number below `choices`.
struct Wait {
    uint16_t least;
    uint8_t choices;
};

constexpr uint16_t hours(uint16_t count) {
    return static_cast<uint16_t>((count * uint32_t{3600}) >> kDailyBeatShift);
}
constexpr Wait between(uint16_t least, uint16_t most) {
    return {least, static_cast<uint8_t>(most - least + 1)};
}

enum class Until : uint8_t {
    FirstHungry,
    Hungry,
    Starve,  // after growing hungry
    Weaken,  // each health point while starving
    Toilet,
    Release,  // after the urge
    Slacken,  // each discipline point during a mess
    Sick,
    Worsen,  // each health point while sick
    Child,
    Adult,
    Egg,     // after growing up
    Drowsy,  // after waking: the next nap, or back to bed in the night
    Doze,    // after growing Drowsy, with the light on
};

// The daily column meets E22 by construction. In 72 hours she loses at most 3 points to hunger and
// 4 to sickness; in a week at least 8 and 5.
// clang-format off
constexpr Wait kWaits[][2] MENAGERIE_FLASH = {
    // lively            daily
    {between(20, 45),    between(hours(1), hours(2))},    // FirstHungry
    {between(70, 130),   between(hours(4), hours(7))},    // Hungry
    {between(40, 65),    between(hours(11), hours(13))},  // Starve
    {between(35, 55),    between(hours(17), hours(18))},  // Weaken
    {between(75, 160),   between(hours(5), hours(9))},    // Toilet
    {between(25, 45),    between(hours(11), hours(13))},  // Release
    {between(30, 50),    between(hours(6), hours(9))},    // Slacken
    {between(200, 450),  between(hours(56), hours(74))},  // Sick
    {between(30, 50),    between(hours(15), hours(18))},  // Worsen
    {between(270, 330),  between(hours(46), hours(50))},  // Child
    {between(570, 630),  between(hours(118), hours(122))},  // Adult
};

// Version 2 uses these. Her needs count only the 14 to 15 hours of a day in which she is not
// Asleep, so the daily ones are shorter. In 72 hours she loses at most 3 points to hunger and 4 to
// sickness; in a week at least 7 and 5.
constexpr Wait lively(Until until) { return kWaits[index_of(until)][0]; }
constexpr Wait daily(Until until) { return kWaits[index_of(until)][1]; }
constexpr Wait kSleeperWaits[][2] = {
    {lively(Until::FirstHungry), daily(Until::FirstHungry)},
    {lively(Until::Hungry),      between(hours(3), hours(5))},
    {lively(Until::Starve),      between(hours(9), hours(10))},
    {lively(Until::Weaken),      between(hours(10), hours(11))},
    {lively(Until::Toilet),      between(hours(3), hours(6))},
    {lively(Until::Release),     between(hours(9), hours(10))},
    {lively(Until::Slacken),     between(hours(4), hours(6))},
    {lively(Until::Sick),        between(hours(33), hours(43))},
    {lively(Until::Worsen),      between(hours(10), hours(11))},
    {lively(Until::Child),       daily(Until::Child)},
    {lively(Until::Adult),       daily(Until::Adult)},
    {between(270, 330),          between(hours(94), hours(98))},  // Egg
    {between(260, 290),          between(5, 9)},                  // Drowsy: 21 to 38 minutes
    {between(10, 14),            between(5, 9)},                  // Doze
};

// No need or birthday is ever drawn further ahead than this: 68 minutes, or 12 days. A save that
// says otherwise is refused as a pet, so this may be raised but never lowered.
constexpr uint16_t kFurthestBeats = 4096;

// What a mood multiplies its random numbers by. A wait with a weight of 0 never ends.
struct Weights {
    uint8_t points;        // how long she waits to turn Naughty
    uint8_t steadiness;    // how long she waits to sink
    uint8_t stubbornness;  // how much attention, or how many spanks, she needs
    uint8_t patience;      // how many useless actions she bears
};

constexpr Weights kWeights[] MENAGERIE_FLASH = {
    {18, 4, 3, 3},  // Excited
    {16, 4, 4, 3},  // Happy
    {12, 2, 3, 3},  // Content
    {10, 3, 3, 2},  // Bored
    { 9, 3, 3, 2},  // Lonely
    { 8, 4, 4, 2},  // Sad
    { 7, 0, 5, 2},  // Angry
    { 0, 6, 4, 2},  // Naughty
};

// What a temperament multiplies those weights by, in quarters.
constexpr Weights kTemperaments[] MENAGERIE_FLASH = {
    {4, 4, 4, 4},  // Even
    {6, 6, 4, 4},  // Serene
    {4, 5, 4, 8},  // Patient
    {4, 4, 6, 2},  // Wary
    {4, 2, 4, 4},  // Restless
    {2, 4, 4, 4},  // Impish
    {8, 4, 4, 4},  // Polite
    {4, 8, 4, 4},  // Placid
    {3, 4, 6, 4},  // Demanding
};
// clang-format on
static_assert(sizeof kTemperaments / sizeof kTemperaments[0] == count_of<Temperament>() &&
                  count_of<Temperament>() == count_of<Form>(),
              "one line for each temperament, and one temperament for each form");
static_assert(sizeof kWeights / sizeof kWeights[0] == count_of<Mood>(), "one line for each mood");

// The random numbers that those weights multiply.
struct Factor {
    uint8_t least;
    uint8_t choices;
};
constexpr Factor kNaughtyBeats{2, 16};
constexpr Factor kSinkingBeats{7, 4};
constexpr Factor kQuarters{4, 4};  // of the weight, for attention, spanks and useless actions

constexpr uint8_t kLeastAttention = 3;
constexpr uint8_t kAttentionForOffence = 6;  // more than an Angry draw can vary by (E17)
constexpr uint8_t kAttentionPerSpank = 2;
constexpr uint8_t kPeriodBeats = 20;
// For this long after she was glad, a new mood sinks later, by a sixteenth of the time that is
// left.
constexpr uint8_t kAfterglowBeats = 128;
constexpr uint8_t kAfterglowShift = 4;

constexpr uint8_t kRadiantMostNeglect = 2;
constexpr uint8_t kRadiantLeastHappiness = 7;
constexpr uint8_t kScruffyLeastNeglect = 12;

// Version 2: the day.
constexpr uint16_t kSecondsPerHour = 3600;
constexpr uint8_t kHoursPerDay = 24;
constexpr Seconds kSecondsPerDay = Seconds{kSecondsPerHour} * kHoursPerDay;
constexpr uint8_t kUsualHour = 12;
constexpr uint8_t kUsualBedtime = 21;
constexpr uint8_t kNightHours = 10;
constexpr uint8_t kNapSeconds = 15;

// Version 2: her form, her daughter and her presents.
// Her needs rest while she sleeps, so fewer of them can go bad.
constexpr uint8_t kSleeperScruffyLeastNeglect = 6;
constexpr uint8_t kFancyLeastGifts = 3;
constexpr uint8_t kDreamyLeastNaps = 2;
constexpr uint8_t kDreamyLeastNights = 5;
constexpr uint8_t kProperLeastDiscipline = 7;
// One game is her favourite if she had it this much more often than the other, and a further
// 1 in 2^kFavouriteShift. A Radiant Eva may have one, unless she had it more than twice as often.
constexpr uint8_t kFavouriteLead = 2;
constexpr uint8_t kFavouriteShift = 4;
constexpr uint8_t kUnhappyMother = 2;  // so little happiness makes any daughter Wary
constexpr uint8_t kGiftPoints = 3;

using menagerie::digest_of;
constexpr uint32_t digest_of(Wait wait) { return digest_of(wait.least, wait.choices); }
constexpr uint32_t digest_of(Factor factor) { return digest_of(factor.least, factor.choices); }
constexpr uint32_t digest_of(Weights of) {
    return digest_of(digest_of(of.points, of.steadiness), digest_of(of.stubbornness, of.patience));
}

// All of the above, for reasons to quote and for the link's handshake.
#define TUNED MENAGERIE_CONSTANT
// clang-format off
constexpr TunedConstant kConstants[] = {
    TUNED(kDailyBeatShift), TUNED(kLastSecond), TUNED(kFullScore), TUNED(kScoreAtBirth),
    TUNED(kHealthOnWaking), TUNED(kMostPortions), TUNED(kCarePointsPerHealth),
    TUNED(kCorrectionsPerDiscipline), TUNED(kAnswerSeconds), TUNED(kWaits), TUNED(kFurthestBeats),
    TUNED(kWeights), TUNED(kNaughtyBeats), TUNED(kSinkingBeats), TUNED(kQuarters),
    TUNED(kLeastAttention), TUNED(kAttentionForOffence), TUNED(kAttentionPerSpank),
    TUNED(kPeriodBeats), TUNED(kAfterglowBeats), TUNED(kAfterglowShift),
    TUNED(kRadiantMostNeglect), TUNED(kRadiantLeastHappiness), TUNED(kScruffyLeastNeglect),
    TUNED(kSleeperWaits).since(2), TUNED(kTemperaments).since(2), TUNED(kUsualHour).since(2),
    TUNED(kUsualBedtime).since(2), TUNED(kNightHours).since(2), TUNED(kNapSeconds).since(2),
    TUNED(kFancyLeastGifts).since(2), TUNED(kDreamyLeastNaps).since(2),
    TUNED(kDreamyLeastNights).since(2), TUNED(kProperLeastDiscipline).since(2),
    TUNED(kFavouriteLead).since(2), TUNED(kFavouriteShift).since(2),
    TUNED(kUnhappyMother).since(2), TUNED(kGiftPoints).since(2),
    TUNED(kSleeperScruffyLeastNeglect).since(2), TUNED(kSecondsPerHour).since(2),
    TUNED(kHoursPerDay).since(2), TUNED(kSecondsPerDay).since(2),
};
// clang-format on
#undef TUNED

}  // namespace pet
}  // namespace menagerie
