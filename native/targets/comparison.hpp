// Plays one recording on several targets side by side, and finds the first tick at which they
// differ.
#pragma once

#include <optional>

#include "app/catalog/coverage.hpp"
#include "native/targets/target.hpp"

namespace menagerie::native {

struct Difference {
    uint64_t tick;
    // "health: native 4, wasm 4, avr 5", for each field or event that differs.
    std::vector<std::string> details;
};

struct Comparison {
    host::Pacing pacing = host::Pacing::Skip;
    // Every event is compared, and whole worlds this often.
    uint64_t every_ticks = 1000;
    // Optional: told of the ticks that have just been found equal.
    std::function<void(uint64_t ticks)> on_progress;
    // The rows that the last of the targets took.
    host::Coverage coverage;

    std::optional<Difference> run(std::span<LinkClient> targets, const host::Recording& recording);
};

}  // namespace menagerie::native
