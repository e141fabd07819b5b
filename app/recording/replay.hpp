// Plays a recording. A Replay is a plain value that points at its recording: copy one to keep a
// snapshot, and play on from the copy to seek.
#pragma once

#include <functional>

#include "app/recording/recording.hpp"

namespace menagerie::host {

// Reads a recording as spans of unchanging input, with `set` and `expect` lines between them.
class Script {
  public:
    using OnSet = std::function<void(uint8_t field, uint32_t value)>;
    using OnExpect = std::function<void(const Expectation&)>;

    struct Span {
        Input input;  // the action belongs to the first tick only
        uint64_t ticks;
    };

    explicit Script(const Recording& recording) : recording_(&recording) {}

    // Applies the lines of the current tick, unless that is done already.
    void apply_lines(const OnSet& on_set, const OnExpect& on_expect = {});
    // The same for only the next of them. Returns false if none was left.
    bool apply_line(const OnSet& on_set, const OnExpect& on_expect);
    // After apply_lines(): the next span, which ends at or before `limit`. Moves past it.
    Span next_span(uint64_t limit);

    uint64_t tick() const { return tick_; }

  private:
    const Recording* recording_;
    size_t next_line_ = 0;
    size_t next_expectation_ = 0;
    uint32_t sets_in_tick_ = 0;
    uint64_t tick_ = 0;
    uint8_t held_ = 0;
    Input tapped_{};
};

enum class Pacing : uint8_t { Skip, Step };

class Replay {
  public:
    // The recording must outlive this. It may grow meanwhile.
    explicit Replay(const Recording& recording);

    // Plays forward until `tick` ticks have run and that tick's `set` lines are applied.
    // `on_expect` hears of each expectation on the way, while world() is the one that it is about.
    void play_to(uint64_t tick, Sink& sink, Pacing pacing = Pacing::Skip,
                 const Script::OnExpect& on_expect = {});

    const AnyWorld& world() const { return world_; }
    // Ticks since the recording began. Inside Sink::report() it is the tick of the event.
    uint64_t tick() const { return to_count(basics_of(world_).tick) - first_tick_; }

  private:
    Script script_;
    AnyWorld world_;
    uint64_t first_tick_;
};

// The world at the end of a recording.
AnyWorld last_world(const Recording& recording);

// A Sink that calls a function.
class Listener final : public Sink {
  public:
    explicit Listener(std::function<void(Event)> on_event) : on_event_(std::move(on_event)) {}
    void report(Event event) override { on_event_(event); }

  private:
    std::function<void(Event)> on_event_;
};

}  // namespace menagerie::host
