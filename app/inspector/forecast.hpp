// Looking ahead in a copy of a world, with no input.
#pragma once

#include <optional>

#include "core/game.hpp"

namespace menagerie::app::inspector {

struct Forecast {
    uint64_t ticks;
    Event event;
    std::optional<Event> cause;  // if `event` answers one: see Remarks
};

// The next transition of one machine, or of any. Ticks that can be skipped take no steps.
std::optional<Forecast> forecast(AnyWorld world, std::optional<uint8_t> machine, int most_steps);

}  // namespace menagerie::app::inspector
