// Looking ahead in a copy of a world, with no input.
#pragma once

#include <optional>

#include "core/game.hpp"

namespace menagerie::app::inspector {

struct Forecast {
    uint64_t ticks;
    Event event;
    std::optional<Event> upset;  // the last need that went bad on the way: see upsets_her()
};

// The next transition of one machine, or of any. Ticks that can be skipped take no steps.
std::optional<Forecast> forecast(AnyWorld world, std::optional<uint8_t> machine, int most_steps);

}  // namespace menagerie::app::inspector
