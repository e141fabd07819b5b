// Eva's moods and scores over her life, for the chart. Call note() whenever time has passed.
#pragma once

#include <cstddef>
#include <vector>

#include "app/kept/chronicle.hpp"

namespace menagerie::app {

// How she was from `clock` until the next sample.
struct Sample {
    pet::Seconds clock = 0;
    pet::Mood mood = pet::Mood::Content;
    pet::Life life = pet::Life::Awake;
    uint8_t health = 0;
    uint8_t happiness = 0;
    uint8_t discipline = 0;

    bool operator==(const Sample&) const = default;
};

// Clocks rise strictly.
using History = std::vector<Sample>;

inline constexpr size_t kMostSamples = 400;
// So many of the latest changes are always there. Those before them are thinned evenly.
inline constexpr size_t kExactSamples = 200;

// Adds a sample if she has changed. If her clock has gone back, what came after it is forgotten.
void note(History& history, const pet::World& eva);

// Her Absence::tallies: the sleeps that ended in it, which for a lively Eva are naps.
enum Tally : uint8_t { kDarkSleeps, kLitSleeps };

// Her Diary holds a History.
const History& history_in(const Diary& diary);
// Her scores are health, happiness and discipline.
Chronicle eva_chronicle();

}  // namespace menagerie::app
