// Chooses the bit that "Plant a fault" flips. Most bits would do no good: some are overwritten in
// the next tick, and some leave no valid world.
#pragma once

#include "app/chips/letter.hpp"
#include "app/recording/replay.hpp"

namespace menagerie::web {

// The numbers of a letter that plays: the first tick, then buttons, action and ticks for each span.
std::vector<host::Script::Span> spans_of(const app::Letter& letter);

// The letter has a world, the spans that follow it, and a seed as its text. The answer has a tick
// among them, and the world at that tick twice: as it is, and with one bit flipped. That flip
// still shows when the spans are over, and if possible in the picture.
app::Letter choose_fault(const app::Letter& letter);

}  // namespace menagerie::web
