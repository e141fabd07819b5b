// Packs a run into as few letters as its inputs allow. docs/formats.md describes the bits. Links
// that people already hold depend on every one of them.
#pragma once

#include "app/recording/recording.hpp"

namespace menagerie::host {

// A run lasts an hour at most, with this many changes of input, so that a short link cannot ask for
// much work.
inline constexpr uint64_t kLongestRunTicks = 3'600'000;
inline constexpr size_t kMostChanges = 100'000;

struct PackedRun {
    Recording recording;  // as a Recorder writes it, with no `set`, and within the limits above
    bool was_slowed = false;
};

std::string pack_run(const PackedRun& run);
// All must be of coder::kLetters. The recording can be played, but may not end its game.
Result<PackedRun> unpack_run(std::string_view letters);

// The longest time that every input's tick is a multiple of. 0 if none comes after the first tick.
uint32_t input_period_of(const Recording& recording);

}  // namespace menagerie::host
