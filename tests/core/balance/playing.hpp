// Playing whole games, for the tests of balance.
#pragma once

#include <algorithm>

#include "tests/support/story.hpp"

namespace menagerie::test {

constexpr uint32_t kBalanceSeeds = 100;
constexpr uint64_t kMinute = 60'000;

// Plays until the game ends or time is up.
template <class Decide>
AnyWorld play(AnyWorld world, uint64_t limit_ticks, Decide decide) {
    Sink quiet;
    for (uint64_t tick = 0; tick < limit_ticks && !is_finished(world); ++tick) {
        step(world, decide(world), quiet);
    }
    return world;
}

inline AnyWorld fresh(GameId game, uint32_t seed, uint8_t rules = 1) {
    return Story({.game = game, .seed = seed, .rules = rules}).world;
}

inline uint64_t median(std::vector<uint64_t> values) {
    std::sort(values.begin(), values.end());
    return values.at(values.size() / 2);
}

}  // namespace menagerie::test
