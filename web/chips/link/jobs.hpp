// What the link module can do. Each job answers through reply(), and throws if it fails.
#pragma once

#include "app/chips/letter.hpp"

namespace menagerie::web {

// Moves the pet, watches the chip or checks it, as app/chips/errands.cpp asks.
void run_errand(const app::Letter& letter);
// Drives the simulated chip of Side by side, as web/chips/twin/ asks.
void run_twin(const app::Letter& letter);

}  // namespace menagerie::web
