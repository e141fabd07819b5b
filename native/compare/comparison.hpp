// Plays one recording on several targets side by side. It checks the expectations on each, and
// finds the first tick at which the targets differ, or at which skipping differs from stepping.
#pragma once

#include "app/catalog/coverage.hpp"
#include "native/compare/difference.hpp"
#include "native/compare/lineup.hpp"
#include "native/targets/examiner.hpp"

namespace menagerie::native {

struct Verdict {
    struct SharedMiss {
        Miss miss;
        std::vector<std::string> targets;  // that missed in just this way
    };

    std::optional<Difference> difference;
    std::vector<SharedMiss> misses;  // in the order of their lines
    host::Coverage coverage;         // the rows that the last of the targets took
};

struct Comparison {
    Lineup& targets;
    host::Pacing pacing = host::Pacing::Skip;
    // Every event is compared, and whole worlds this often.
    uint64_t every_ticks = 1000;

    // `on_progress` is optional, and is often told the tick that has been reached.
    Verdict run(const host::Recording& recording,
                const std::function<void(uint64_t tick)>& on_progress = {}) const;

    // Only looks for one kind of difference, and gives it where it is first seen.
    std::optional<Difference> find(const host::Recording& recording, Difference::Kind kind) const;
    // Starts the targets anew, and looks ever more closely for the tick at which it begins.
    Difference narrow_down(const host::Recording& recording, Difference found) const;
};

}  // namespace menagerie::native
