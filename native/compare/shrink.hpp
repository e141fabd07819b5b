// Reduces a recording that shows a difference to a few lines that still show it.
#pragma once

#include "native/compare/comparison.hpp"

namespace menagerie::native {

struct Shrunk {
    host::Recording recording;  // it ends at the difference
    Difference difference;
};

// It starts from the last world that agreed, spells that world out as `set` lines where a few are
// enough, and then drops lines and time. Every trial is played on the targets, for about
// `most_work` steps in all, and the result is checked on targets that were started anew. Gives
// nothing if even the whole recording does not show the difference on those.
std::optional<Shrunk> shrink(const Comparison& comparison, const host::Recording& recording,
                             const Difference& difference, double most_work);

}  // namespace menagerie::native
