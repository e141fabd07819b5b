// The past of a recording, ready for seeking: the world at any tick, a lane of states for each
// machine, the log that leads up to any tick, and the expectations that fail. Only those and its
// copy of the recording grow with the recording; everything else in it has a fixed upper size.
//
//     Timeline timeline(recording);
//     while (!timeline.read_on()) {}              // or a few calls in each frame
//     const AnyWorld world = timeline.world_at(tick);
//     session.watch(recording, tick, &world);
#pragma once

#include <deque>
#include <vector>

#include "app/recording/replay.hpp"

namespace menagerie::host {

class Timeline {
  public:
    // When the snapshots reach this number, every other one goes and their spacing doubles.
    static constexpr size_t kMaxSnapshots = 2048;
    // A full lane keeps its latest quarter exactly, and evenly spaced samples of the rest.
    static constexpr size_t kMaxRuns = 4096;
    static constexpr size_t kMaxLogEntries = 100;

    // A machine is in `state` from `tick` until the next run of its lane.
    struct Run {
        uint64_t tick;
        uint8_t state;
    };
    // A transition or a message, with the values that decided it: see describe().
    struct Entry {
        uint64_t tick;
        Event event;
        AnyWorld world;
    };

    // An expectation that fails: its place in the recording's list, and the value that it found.
    struct Miss {
        size_t index;
        uint32_t actual;
    };

    explicit Timeline(Recording recording);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    // Takes what is new from the same recording, which has only grown. Cheap enough for each frame.
    void extend(const Recording& longer);
    // Turns to any recording, and keeps what it knows of the past that the two share.
    void replace(const Recording& other);

    // Reads as far as the next snapshot. Returns whether the whole recording is read.
    bool read_on();
    // How far the lanes reach.
    uint64_t ticks_read() const { return reader_.replay.tick(); }

    const Recording& recording() const { return recording_; }
    // Never empty; the first run is at tick 0.
    const std::vector<Run>& lane(uint8_t machine) const { return lanes_[machine]; }

    // Those up to ticks_read(), in order.
    const std::vector<Miss>& misses() const { return misses_; }

    // These two read as far as `tick` first, and stop at the end of the recording.
    // What Replay::play_to(tick) leaves.
    AnyWorld world_at(uint64_t tick);
    // The latest entries up to and including `tick`, oldest first; valid until the next call.
    const std::deque<Entry>& log_at(uint64_t tick);

    // What the snapshots, lanes and log take now.
    size_t bytes_used() const;

  private:
    struct Snapshot {
        Replay replay;
        uint64_t entries_before = 0;
        size_t misses_before = 0;
    };

    void begin();
    void resume_from(size_t snapshot);
    void add_run(uint8_t machine, Run run);
    void take_snapshot();
    size_t snapshot_before(uint64_t tick);
    void rebuild_log(size_t snapshot);
    void log_until(uint64_t tick);

    Recording recording_;
    Snapshot reader_;
    std::vector<Snapshot> snapshots_;  // one every `spacing_ticks_`, from tick 0
    uint64_t spacing_ticks_ = 0;
    std::vector<std::vector<Run>> lanes_;
    std::vector<Miss> misses_;
    std::optional<Replay> log_reader_;
    std::deque<Entry> log_;
};

}  // namespace menagerie::host
