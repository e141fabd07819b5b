#include "app/recording/timeline.hpp"

#include <algorithm>

#include "app/catalog/words.hpp"
#include "app/recording/expectations.hpp"

namespace menagerie::host {
namespace {

constexpr uint64_t kFirstSpacingTicks = 2048;
// A log is rebuilt from at most so many stretches between snapshots, which bounds a seek's time.
constexpr size_t kLogStretches = 48;

bool begin_alike(const Recording& one, const Recording& other) {
    const auto bytes_of = [](const Recording& recording) {
        std::vector<uint8_t> bytes(kMaxWorldBytes);
        serialise(first_world(recording), bytes.data());
        return bytes;
    };
    return bytes_of(one) == bytes_of(other);
}

// The first tick at which two lists of timed lines differ, or else `otherwise`.
template <class List, class Same>
uint64_t parting_tick(const List& known, const List& other, Same same, uint64_t otherwise) {
    const auto [left, right] =
        std::mismatch(known.begin(), known.end(), other.begin(), other.end(), same);
    if (left != known.end()) otherwise = std::min(otherwise, left->tick);
    if (right != other.end()) otherwise = std::min(otherwise, right->tick);
    return otherwise;
}

// The first tick at which the two may leave different worlds, or expect different things.
uint64_t parting_tick(const Recording& known, const Recording& other) {
    const auto same_claim = [](const Expectation& one, const Expectation& two) {
        return one.tick == two.tick && one.field == two.field && one.relation == two.relation &&
               one.value == two.value && one.sets_before == two.sets_before;
    };
    return parting_tick(known.expectations, other.expectations, same_claim,
                        parting_tick(known.lines, other.lines, std::equal_to{}, other.end + 1));
}

// Makes room in a full lane. Its latest quarter stays as it is. The time before that is cut into
// equal cells, and each keeps only its last change, so the state is right at the end of every cell.
void thin(std::vector<Timeline::Run>& lane) {
    constexpr size_t kQuarter = Timeline::kMaxRuns / 4;
    const size_t old = lane.size() - kQuarter;
    const uint64_t cell_ticks = lane[old].tick / kQuarter + 1;
    size_t kept = 1;
    for (size_t index = 1; index < lane.size(); ++index) {
        const bool hidden =
            index < old && lane[index].tick / cell_ticks == lane[index + 1].tick / cell_ticks;
        if (!hidden && lane[index].state != lane[kept - 1].state) lane[kept++] = lane[index];
    }
    lane.resize(kept);
}

}  // namespace

Timeline::Timeline(Recording recording)
    : recording_(std::move(recording)), reader_{Replay(recording_)} {
    begin();
}

void Timeline::begin() {
    snapshots_.assign(1, {Replay(recording_)});
    spacing_ticks_ = kFirstSpacingTicks;
    lanes_.assign(catalog(recording_.game()).machines.size(), {});
    resume_from(0);
}

void Timeline::resume_from(size_t snapshot) {
    snapshots_.erase(snapshots_.begin() + static_cast<ptrdiff_t>(snapshot) + 1, snapshots_.end());
    reader_ = snapshots_.back();
    misses_.resize(reader_.misses_before);
    log_reader_.reset();
    const uint64_t tick = ticks_read();
    for (size_t index = 0; index < lanes_.size(); ++index) {
        const auto machine = static_cast<uint8_t>(index);
        std::vector<Run>& lane = lanes_[machine];
        while (!lane.empty() && lane.back().tick >= tick) lane.pop_back();
        add_run(machine, {tick, state_of(reader_.replay.world(),
                                         catalog(recording_.game()).machines[machine])});
    }
}

void Timeline::extend(const Recording& longer) {
    auto& lines = recording_.lines;
    lines.insert(lines.end(), longer.lines.begin() + static_cast<ptrdiff_t>(lines.size()),
                 longer.lines.end());
    recording_.end = longer.end;
}

void Timeline::replace(const Recording& other) {
    const uint64_t parting = begin_alike(recording_, other) ? parting_tick(recording_, other) : 0;
    recording_ = other;
    if (parting == 0) return begin();
    if (parting <= ticks_read()) resume_from((parting - 1) / spacing_ticks_);
}

void Timeline::add_run(uint8_t machine, Run run) {
    std::vector<Run>& lane = lanes_[machine];
    if (!lane.empty() && lane.back().tick == run.tick) lane.pop_back();
    if (!lane.empty() && lane.back().state == run.state) return;
    if (lane.size() == kMaxRuns) thin(lane);
    lane.push_back(run);
}

bool Timeline::read_on() {
    Listener listener([this](Event event) {
        if (is_traced(event)) ++reader_.entries_before;
        if (is_transition(event)) add_run(event.source, {ticks_read(), event.to});
    });
    const Script::OnExpect check = [this](const Expectation& one) {
        const AnyWorld& world = reader_.replay.world();
        if (holds(one, world)) return;
        misses_.push_back({static_cast<size_t>(&one - recording_.expectations.data()),
                           one.field ? value_of(world, *one.field) : fingerprint(world)});
        ++reader_.misses_before;
    };
    const uint64_t next_snapshot = snapshots_.size() * spacing_ticks_;
    reader_.replay.play_to(std::min(next_snapshot, recording_.end), listener, Pacing::Skip, check);
    if (ticks_read() == next_snapshot) take_snapshot();
    return ticks_read() == recording_.end;
}

void Timeline::take_snapshot() {
    if (snapshots_.size() == kMaxSnapshots) {
        constexpr size_t kHalf = kMaxSnapshots / 2;
        for (size_t index = 1; index < kHalf; ++index) snapshots_[index] = snapshots_[2 * index];
        snapshots_.erase(snapshots_.begin() + kHalf, snapshots_.end());
        spacing_ticks_ *= 2;
    }
    snapshots_.push_back(reader_);
}

size_t Timeline::snapshot_before(uint64_t tick) {
    while (ticks_read() < tick) read_on();
    return tick / spacing_ticks_;
}

AnyWorld Timeline::world_at(uint64_t tick) {
    tick = std::min(tick, recording_.end);
    const size_t nearest = snapshot_before(tick);
    Replay replay = snapshots_[nearest].replay;
    Sink quiet;
    replay.play_to(tick, quiet);
    return replay.world();
}

const std::deque<Timeline::Entry>& Timeline::log_at(uint64_t tick) {
    tick = std::min(tick, recording_.end);
    const size_t nearest = snapshot_before(tick);
    const bool just_ahead = log_reader_ && log_reader_->tick() <= tick &&
                            tick - log_reader_->tick() <= kLogStretches * spacing_ticks_;
    if (!just_ahead) rebuild_log(nearest);
    log_until(tick);
    return log_;
}

// Goes back from a snapshot until there are entries enough, and replays only the stretches between
// snapshots that have any. It leaves the log's reader at that snapshot.
void Timeline::rebuild_log(size_t snapshot) {
    const auto entries = [this](size_t index) { return snapshots_[index].entries_before; };
    size_t first = snapshot;
    for (size_t busy = 0;
         first > 0 && busy < kLogStretches && entries(snapshot) - entries(first) < kMaxLogEntries;
         --first) {
        if (entries(first) != entries(first - 1)) ++busy;
    }
    log_.clear();
    for (; first < snapshot; ++first) {
        if (entries(first) == entries(first + 1)) continue;
        log_reader_ = snapshots_[first].replay;
        log_until((first + 1) * spacing_ticks_);
    }
    log_reader_ = snapshots_[snapshot].replay;
}

void Timeline::log_until(uint64_t tick) {
    if (!log_reader_) return;
    Replay& replay = *log_reader_;
    Listener listener([&](Event event) {
        if (!is_traced(event)) return;
        if (log_.size() == kMaxLogEntries) log_.pop_front();
        log_.push_back({replay.tick(), event, replay.world()});
    });
    replay.play_to(tick, listener);
}

size_t Timeline::bytes_used() const {
    size_t bytes = snapshots_.capacity() * sizeof(Snapshot) + log_.size() * sizeof(Entry);
    for (const std::vector<Run>& lane : lanes_) bytes += lane.capacity() * sizeof(Run);
    return bytes;
}

}  // namespace menagerie::host
