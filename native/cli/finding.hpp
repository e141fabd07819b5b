// Turns a difference into what its reader needs: an explanation, and a recording that shows it.
#pragma once

#include "native/cli/report.hpp"

namespace menagerie::native {

// Shrinks the recording on the comparison's targets, unless the options forbid it. Writes no file.
Finding investigate(const CompareOptions& options, const Comparison& comparison,
                    const std::string& name, const host::Recording& recording,
                    const Difference& difference);

}  // namespace menagerie::native
