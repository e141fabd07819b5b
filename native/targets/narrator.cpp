#include "native/targets/narrator.hpp"

#include <algorithm>

#include "app/catalog/words.hpp"

namespace menagerie::native {

Narrator::Narrator(const host::Recording& recording)
    : game_(recording.game()), replay_(recording) {}

std::string Narrator::words_for(TimedEvent timed) {
    return host::describe(game_, timed.event, world_at(timed));
}

std::string Narrator::json_for(TimedEvent timed) {
    return host::event_json(game_, timed.tick, timed.event, world_at(timed));
}

const AnyWorld* Narrator::world_at(TimedEvent timed) {
    if (std::exchange(tick_, timed.tick) != timed.tick) {
        moments_.clear();
        next_moment_ = 0;
        host::Listener remember([&](Event event) {
            if (replay_.tick() == timed.tick) moments_.push_back({event, replay_.world()});
        });
        replay_.play_to(timed.tick, remember);
    }
    for (size_t at = next_moment_; at < moments_.size(); ++at) {
        if (moments_[at].event != timed.event) continue;
        next_moment_ = at + 1;
        return &moments_[at].world;
    }
    return nullptr;
}

std::string trace_line(uint64_t tick, const std::string& words) {
    constexpr size_t kTickWidth = 8;
    const std::string digits = std::to_string(tick);
    return std::string(kTickWidth - std::min(kTickWidth, digits.size()), ' ') + digits + "  " +
           words;
}

}  // namespace menagerie::native
