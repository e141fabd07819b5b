#include "app/inspector/forecast.hpp"

#include "app/inspector/remarks.hpp"
#include "app/recording/replay.hpp"

namespace menagerie::app::inspector {

std::optional<Forecast> forecast(AnyWorld world, std::optional<uint8_t> machine, int most_steps) {
    const Remarks& remarks = remarks_of(world.game);
    std::optional<Event> found;
    std::optional<Event> cause;
    host::Listener listener([&](Event event) {
        if (found) return;
        if (is_transition(event) && machine.value_or(event.source) == event.source) found = event;
        if (remarks.is_cause(event)) cause = event;
    });
    Ticks remaining = to_ticks(host::kLastTick);
    advance_until(world, {}, remaining, listener, [&] { return found || --most_steps == 0; });
    if (!found) return std::nullopt;
    return Forecast{host::kLastTick - to_count(remaining), *found,
                    remarks.is_answer(*found) ? cause : std::nullopt};
}

}  // namespace menagerie::app::inspector
