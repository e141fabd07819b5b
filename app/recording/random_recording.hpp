// Generated recordings, for comparing targets and for property tests.
#pragma once

#include "app/recording/bot.hpp"

namespace menagerie::host {

enum class Style : uint8_t {
    Mash,   // random buttons and actions, and nothing else
    Edges,  // those, and fields set to the ends of their ranges and either side of thresholds
    Deep,   // a bot plays, with jumps ahead to the places that take it minutes to reach
};

Recording random_recording(GameId game, Style style, uint32_t seed, uint64_t ticks,
                           uint8_t rules = 1);

// As `round` counts up, the styles and the versions of the rules take turns.
Recording recording_of_round(GameId game, uint64_t round, uint32_t seed, uint64_t ticks,
                             uint8_t newest);

// A new game, with its options drawn from the seed.
Setup random_setup(GameId game, uint32_t seed, uint8_t rules);

// 32 random bits.
uint32_t draw_long(Random& random);

// A valid world with every stored field drawn at random. Most could never arise in play.
AnyWorld random_world(GameId game, Random& random, uint8_t rules = 1);

// Makes one of the deadlines come now, or in a second.
void hasten_a_deadline(const Meddling& game);

}  // namespace menagerie::host
