// Checks a recording's `expect` lines, and puts them into words. docs/testing.md is their manual.
#pragma once

#include "app/recording/recording.hpp"

namespace menagerie::host {

// As a recording writes them, in the order of Relation.
const std::vector<std::string>& relation_signs();

// Whether it is to be checked by the time that `sets` of the `set` lines of `tick` are applied.
inline bool is_due(const Expectation& expectation, uint64_t tick, uint32_t sets) {
    return expectation.tick < tick || (expectation.tick == tick && expectation.sets_before <= sets);
}

bool holds(const Expectation& expectation, const AnyWorld& world);

// "pirate.health" or "fingerprint".
std::string subject_text(GameId game, const Expectation& expectation);
// What follows the word `expect`: "pirate.health >= 40".
std::string expectation_text(GameId game, const Expectation& expectation);
// The value that the expectation names, and the one that the world has: "40" or "Chase".
std::string expected_text(GameId game, const Expectation& expectation);
std::string actual_text(const Expectation& expectation, const AnyWorld& world);

// Adds one that is checked last, after all else in the recording.
void expect_at_end(Recording& recording, std::optional<uint8_t> field, uint32_t value);

// Makes the fingerprint of its last world the only one that the recording expects.
Recording with_fingerprint(Recording recording, const AnyWorld& last);
// The same, but it plays the recording to find that world.
Recording with_fingerprint(Recording recording);

struct Unmet {
    Expectation expectation;
    AnyWorld world;  // in which it was checked
};

// Plays the recording, and gives the expectations that fail.
std::vector<Unmet> unmet_expectations(const Recording& recording);

}  // namespace menagerie::host
