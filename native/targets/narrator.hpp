// Puts a target's events into words.
#pragma once

#include "native/targets/remote_replay.hpp"

namespace menagerie::native {

// The link carries no values with an event, so those that a reason quotes come from a native replay
// that runs alongside. For an event that this replay does not have, they are shown as '?'.
// Ask for events in the order in which they happened; any may be left out.
class Narrator {
  public:
    // The recording must outlive this.
    explicit Narrator(const host::Recording& recording);

    // "Bullet: Ready → Flying, fire pressed".
    std::string words_for(TimedEvent timed);
    std::string json_for(TimedEvent timed);

  private:
    const AnyWorld* world_at(TimedEvent timed);

    struct Moment {
        Event event;
        AnyWorld world;
    };

    GameId game_;
    host::Replay replay_;
    std::optional<uint64_t> tick_;
    std::vector<Moment> moments_;  // of that tick
    size_t next_moment_ = 0;
};

// A line of a trace, for people.
std::string trace_line(uint64_t tick, const std::string& words);

}  // namespace menagerie::native
