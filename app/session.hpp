// A game being played or watched: its world, the recording that leads to it, and whoever listens.
// It is the only way that the front end changes a world, so the recording is always complete. It
// knows nothing of windows.
//
//     Session session(host::recording_from(host::newest_setup(game, 7)));
//     session.listen([&](Event event) { if (is_transition(event)) session.stop(); });
//     session.queue(action);
//     session.run(60'000);  // as far as the next transition
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <utility>

#include "app/happening.hpp"
#include "app/recording/replay.hpp"

namespace menagerie::app {

class Session final : private Sink {
  public:
    // So many of the latest happenings are remembered, which is far more than a frame has.
    static constexpr size_t kMostHappenings = 128;

    // A game that nobody plays yet, to be replaced by restart() or watch().
    Session();
    // Carries on from the end of `recording`.
    explicit Session(host::Recording recording);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    // Becomes another game, as the constructor does. Listeners, speed and pause stay.
    void restart(host::Recording recording);
    // Goes to `tick` of `whole`, and from there follows it and not the player. `snapshot`, if
    // given, is the world that Replay::play_to(tick) leaves, and saves playing that far.
    void watch(host::Recording whole, uint64_t tick = 0, const AnyWorld* snapshot = nullptr);
    // The same for whole(), whose last_fingerprint() it does not forget.
    void seek(uint64_t tick, const AnyWorld& snapshot);
    // What is being watched has grown at its end.
    void extend(const host::Recording& longer);
    // Drops the rest of what is being watched: the player carries on from here.
    void take_over();
    // What is being watched, or null.
    const host::Recording* watched() const { return film_ ? &film_->recording : nullptr; }
    // That, or else recording().
    const host::Recording& whole() const { return film_ ? film_->recording : recording(); }
    // That of the world at the end of whole(), if this session has been there.
    std::optional<uint32_t> last_fingerprint() const;
    // Goes up with each restart() and watch(): the past is then another one.
    uint32_t generation() const { return generation_; }
    // The tick() at which that last happened.
    uint64_t generation_tick() const { return generation_tick_; }

    const AnyWorld& world() const { return world_; }
    GameId game() const { return world_.game; }
    // Everything so far. Its `end` is tick(), and it has no expectations.
    const host::Recording& recording() const { return recorder_.recording(); }
    // Ticks since the recording began. Inside a listener it is the tick of the event.
    uint64_t tick() const { return to_count(basics_of(world_).tick) - first_tick_; }

    // A listener hears each event as a Sink does. It may call stop(), and must change nothing else
    // here. The number is for forget().
    int listen(std::function<void(Event)> listener);
    void forget(int listener);
    // The events of this generation after the first `seen`, as far as they are remembered.
    std::vector<Happening> happenings_after(uint64_t seen) const;
    // How many there have been in this generation, remembered or not.
    uint64_t happening_count() const { return happening_count_; }
    // The cues since the last call, as a bit for each.
    uint64_t take_cues() { return std::exchange(cues_, 0); }

    // The buttons that are down from now on. One that goes down and up between ticks counts once.
    void hold(uint8_t buttons);
    // Actions go to the world in order, one a tick.
    void queue(Action action);
    // Lets a bot play in the player's place; an empty function ends that.
    void drive(std::function<Input(const AnyWorld&)> driver) { driver_ = std::move(driver); }
    bool is_driven() const { return driver_ != nullptr; }
    // Changes a field and records it. Returns false if it is out of range. It ends any watching.
    bool set_field(uint8_t field, uint32_t value);

    // Runs ticks, paused or not, and skips those in which nothing can happen. Returns how many
    // ran: fewer after stop(), and at the end of the game or of what is being watched.
    uint64_t run(uint64_t ticks);
    // From a listener: makes this tick the last of the run.
    void stop() { stopping_ = true; }
    // Runs the ticks that so much real time is worth at `speed`, unless `paused`.
    void pass_time(double milliseconds);
    // Whether pass_time() would run anything.
    bool is_running() const;

    bool paused = false;
    double speed = 1;
    // What hold() and queue() give reaches the world only at multiples of this, and lasts as long.
    uint8_t input_period_ticks = 1;
    // What its recording does not tell of this game. restart() clears them.
    struct Marks {
        bool was_rewound = false;  // the player took over at an earlier tick, so it sets no best
        bool was_driven = false;   // a bot played some of it
        bool was_slowed = false;   // the player had more time than the game's clock shows
        bool set_a_best = false;
        bool was_judged = false;   // it has ended, and has had any reward that it earned
        bool was_entered = false;  // it has ended, and has been counted for the best run and streak
        std::optional<uint32_t> daily{};  // the Day whose challenge it is
        std::string rival{};              // the code of the challenge that it races
    };
    Marks marks;

  private:
    struct Film {
        explicit Film(host::Recording whole) : recording(std::move(whole)), script(recording) {}
        host::Recording recording;
        host::Script script;
        std::optional<uint32_t> last_fingerprint;
    };

    void report(Event event) override;
    bool must_stop() const;
    void begin(host::Recording recording, const AnyWorld& world);
    bool apply_set(uint8_t field, uint32_t value);
    uint64_t play(Input input, uint64_t most_ticks);
    uint64_t play_live(uint64_t most_ticks);
    uint64_t play_film(uint64_t most_ticks);

    host::Recorder recorder_;
    AnyWorld world_{};
    uint64_t first_tick_ = 0;
    uint32_t generation_ = 0;
    uint64_t generation_tick_ = 0;
    std::unique_ptr<Film> film_;
    std::vector<std::function<void(Event)>> listeners_;
    std::function<Input(const AnyWorld&)> driver_;
    std::deque<Action> actions_;
    std::deque<Happening> happenings_;
    uint64_t happening_count_ = 0;
    Action given_ = Action::None;  // in the tick that is running
    uint64_t cues_ = 0;
    uint8_t held_ = 0;
    uint8_t tapped_ = 0;
    double owed_ticks_ = 0;
    bool stopping_ = false;
};

}  // namespace menagerie::app
