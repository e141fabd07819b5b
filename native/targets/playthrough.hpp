// Turns a recording into requests to a target, one move at a time.
#pragma once

#include "app/recording/replay.hpp"
#include "native/targets/link_client.hpp"

namespace menagerie::native {

// A target's whole world, at one point of a recording.
struct Look {
    uint64_t tick = 0;
    uint32_t sets = 0;  // how many of that tick's `set` lines had been applied
    Bytes world;        // serialised; a faulty target's may not be valid
    const host::Expectation* expectation = nullptr;  // that is about this world
    bool is_last = false;
};

// Gives the tick of the look that follows one at `tick`. The first is at tick 0.
using LookPlan = std::function<uint64_t(uint64_t tick)>;

// A look fetches the target's whole world. There is one at each expectation and at the end. With a
// plan there are more: at the plan's ticks, before a `set` could cover up what the ticks did, and
// after very many events.
class Playthrough {
  public:
    struct Move {
        uint64_t tick = 0;  // that the target has reached
        std::vector<Event> events{};
        std::optional<Look> look{};
    };

    // The target and the recording must outlive this.
    Playthrough(LinkClient& target, const host::Recording& recording, host::Pacing pacing,
                LookPlan plan);

    // Starts the game, sets a field, advances, or looks.
    Move move();
    uint64_t moves_made() const { return moves_made_; }
    bool is_over() const { return is_over_; }

  private:
    uint64_t tick() const { return script_.tick() - ticks_left_; }
    Move begin();
    Move set();
    Move advance();
    Move look(const host::Expectation* expectation = nullptr);

    LinkClient* target_;
    const host::Recording* recording_;
    host::Pacing pacing_;
    LookPlan plan_;
    host::Script script_;
    uint64_t moves_made_ = 0;
    bool is_over_ = false;

    Input input_{};
    uint64_t ticks_left_ = 0;  // of the script's span
    std::optional<std::pair<uint8_t, uint32_t>> set_due_;
    uint32_t sets_in_tick_ = 0;

    uint64_t next_look_;
    uint64_t last_look_ = 0;
    size_t events_since_look_ = 0;
    Bytes world_;  // empty once it has changed
};

}  // namespace menagerie::native
