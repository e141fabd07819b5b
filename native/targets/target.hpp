// The three places where a recording can run, and the playing of one there.
#pragma once

#include <functional>

#include "app/recording/replay.hpp"
#include "native/targets/link_client.hpp"

namespace menagerie::native {

MENAGERIE_ENUM(TargetId, Native, Wasm, Avr);

// Native runs in this process, Wasm under Node, and Avr on the virtual board.
LinkClient connect(TargetId target);

struct TimedEvent {
    uint64_t tick;
    Event event;

    bool operator==(const TimedEvent&) const = default;
};

// Like host::Replay, but on the other end of a link.
class RemoteReplay {
  public:
    struct Observer {
        std::function<void(TimedEvent)> on_event;
        std::function<void(uint64_t tick)> on_progress;  // optional; called often
    };

    // Starts the recording's game on that target. Both must outlive this.
    RemoteReplay(LinkClient& target, const host::Recording& recording, host::Pacing pacing);

    void play_to(uint64_t tick, const Observer& observer);

  private:
    LinkClient* target_;
    host::Script script_;
    host::Pacing pacing_;
};

}  // namespace menagerie::native
