// Like host::Replay, but on the other end of a link.
//
// Each reply decides the next request, so a child process would cost a round trip for each. A scout
// therefore plays the recording in this process, and its requests are sent ahead. Every reply is
// still the target's own: if one leads to another request, the target starts again without the
// scout.
//
// A chip on a serial line may be reset, or be given another game by its player. Nothing that it
// says is passed on before that is ruled out.
#pragma once

#include "native/targets/playthrough.hpp"

namespace menagerie::native {

struct TimedEvent {
    uint64_t tick;
    Event event;

    bool operator==(const TimedEvent&) const = default;
};

class RemoteReplay {
  public:
    // Both are optional.
    struct Observer {
        std::function<void(TimedEvent)> on_event{};
        std::function<void(uint64_t tick)> on_progress{};  // called often
    };

    struct Options {
        host::Pacing pacing = host::Pacing::Skip;
        LookPlan plan{};
        bool sends_ahead = true;
    };

    // The target and the recording must outlive this.
    RemoteReplay(LinkClient& target, const host::Recording& recording, Options options);

    // Do not call it again once it has given the last one.
    Look play_to_next_look(const Observer& observer);
    Look play_to_end(const Observer& observer);

  private:
    struct Scout {
        explicit Scout(const RemoteReplay& replay);
        LinkClient core;
        Playthrough play;
    };

    Playthrough from_the_start(LinkClient& target) const;
    Scout& scout();
    Playthrough::Move move_with_scout();
    Playthrough::Move move_with_care();
    void check_still_playing();

    LinkClient* target_;
    const host::Recording* recording_;
    Options options_;
    Playthrough play_;
    std::unique_ptr<Scout> scout_;
    uint8_t world_bytes_;
};

}  // namespace menagerie::native
