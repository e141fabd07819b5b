#include "app/inspector/forecast.hpp"

#include "app/inspector/mood_words.hpp"
#include "app/recording/replay.hpp"

namespace menagerie::app::inspector {

std::optional<Forecast> forecast(AnyWorld world, std::optional<uint8_t> machine, int most_steps) {
    std::optional<Event> found;
    std::optional<Event> upset;
    host::Listener listener([&](Event event) {
        if (found) return;
        if (is_transition(event) && machine.value_or(event.source) == event.source) found = event;
        if (upsets_her(world.game, event)) upset = event;
    });
    Ticks remaining = to_ticks(host::kLastTick);
    for (int steps = 0; steps < most_steps && !is_zero(remaining); ++steps) {
        const bool resting = step(world, {}, listener);
        subtract(remaining, 1);
        if (found) {
            return Forecast{host::kLastTick - to_count(remaining), *found,
                            is_upset(world.game, *found) ? upset : std::nullopt};
        }
        if (resting) skip(world, remaining);
    }
    return std::nullopt;
}

}  // namespace menagerie::app::inspector
