// A recording that goes from one of an explorer's goals to the next by a few `set` lines.
#pragma once

#include "app/aiming/explorer.hpp"
#include "app/recording/recording.hpp"

namespace menagerie::host {

// The setup must be of the explorer's game and version.
Recording aimed_recording(Explorer& explorer, const Setup& setup, uint64_t ticks);

}  // namespace menagerie::host
