#include "native/device/watcher.hpp"

#include "app/catalog/words.hpp"
#include "app/recording/replay.hpp"
#include "core/link/report.hpp"

namespace menagerie::native {
namespace {

// After this long without a byte, half a frame was noise.
constexpr std::chrono::milliseconds kPause{100};

// Sorts what arrives: live reports go to a queue, and only replies go on to the client.
class ReportTap final : public Channel {
  public:
    ReportTap(std::unique_ptr<Channel> line, std::deque<link::Frame>& reports)
        : line_(std::move(line)), reports_(reports) {}

    void send(std::span<const uint8_t> bytes) override { line_->send(bytes); }

    size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds patience) override {
        const size_t count = replies_.empty() ? line_->receive(bytes, patience) : 0;
        if (count == 0 && patience > kPause) frame_.restart();
        for (const uint8_t byte : bytes.first(count)) {
            if (!frame_.receive(byte)) continue;
            if (frame_.kind() != link::kReport) {
                replies_.insert(replies_.end(), frame_.wire(), frame_.wire() + frame_.wire_size());
            } else if (frame_.length() >= link::kReportHeaderBytes) {
                reports_.push_back(frame_);
            }
        }
        size_t given = 0;
        for (; given < bytes.size() && !replies_.empty(); replies_.pop_front()) {
            bytes[given++] = replies_.front();
        }
        return given;
    }

  private:
    std::unique_ptr<Channel> line_;
    std::deque<link::Frame>& reports_;
    std::deque<uint8_t> replies_;
    link::Frame frame_;
};

// Rounds of follow() without a snapshot, after which the report that held it must have been lost.
constexpr int kMostQuietRounds = 3;

}  // namespace

Watcher::Watcher(const std::string& name, std::unique_ptr<Channel> channel, Listener listener,
                 std::chrono::milliseconds patience)
    : listener_(std::move(listener)),
      chip_(name, std::make_unique<ReportTap>(std::move(channel), reports_), patience) {
    reports_.clear();
    chip_.request(link::kWatch);
}

void Watcher::follow(std::chrono::milliseconds patience) {
    uint8_t bytes[link::kMaxFrameBytes];
    using namespace std::chrono;
    const auto deadline = steady_clock::now() + patience;
    while (reports_.empty() && patience.count() > 0) {
        chip_.channel().receive(bytes, patience);
        patience = ceil<milliseconds>(deadline - steady_clock::now());
    }
    const Bytes status = chip_.request(link::kStatus);
    for (; !reports_.empty(); reports_.pop_front()) follow_report(reports_.front());

    quiet_rounds_ = world_ ? 0 : quiet_rounds_ + 1;
    if (status.size() < 2 || status[1] == 0) {
        lose_track("the chip stopped reporting; it may have been reset");
    } else if (quiet_rounds_ > kMostQuietRounds) {
        lose_track("the snapshot did not arrive");
    }
}

void Watcher::follow_report(const link::Frame& report) {
    const uint8_t* payload = report.payload();
    const uint8_t lost = report.sequence() - next_sequence_;
    next_sequence_ = report.sequence() + 1;
    if (const uint8_t size = payload[link::kSnapshotAt]) {
        AnyWorld snapshot{};
        if (!deserialise(snapshot, chip_.read_image(size).data(), size)) {
            return lose_track("the game changed while its snapshot was read");
        }
        world_ = snapshot;
        held_ = 0;
        listener_.on_snapshot(snapshot);
    } else if (world_ && lost != 0) {
        return lose_track("the line lost " + std::to_string(lost) + " of the chip's reports");
    }
    if (!world_) return;

    if (!replay_records(*world_, report)) {
        lose_track("the chip's events differ from the replay of its inputs");
    } else if (const uint8_t dropped = payload[link::kDroppedAt]) {
        lose_track("the chip dropped " + std::to_string(dropped) + " records");
    }
}

// Replays each tick up to the report's last mark. Returns whether all gave the chip's events.
bool Watcher::replay_records(AnyWorld& world, const link::Frame& report) {
    const uint8_t* payload = report.payload();
    Bytes events;
    for (size_t at = link::kReportHeaderBytes; at + sizeof(Event) <= report.length();
         at += sizeof(Event)) {
        const Event record{payload[at], payload[at + 1], payload[at + 2], payload[at + 3]};
        if (!link::is_mark(record)) {
            events.insert(events.end(), payload + at, payload + at + sizeof(Event));
            continue;
        }
        const auto action = static_cast<Action>(record.source - link::kFirstMarkSource);
        // The ticks since the last mark had no events, and the same buttons.
        uint16_t unmarked = report.number(at + 2, 2) - basics_of(world).tick.low - 1;
        bool agrees = action == Action::None || host::has_action(world.game, action);
        for (; agrees && unmarked != 0; --unmarked) {
            agrees = replay_tick(world, {held_, Action::None}, {});
        }
        held_ = record.what;
        if (!agrees || !replay_tick(world, {held_, action}, events)) return false;
        events.clear();
    }
    return true;
}

bool Watcher::replay_tick(AnyWorld& world, Input input, const Bytes& expected) const {
    Bytes events;
    std::vector<std::string> transitions;
    host::Listener sink([&](Event event) {
        events.insert(events.end(), {event.source, event.what, event.from, event.to});
        if (listener_.on_transition && host::is_traced(event))
            transitions.push_back(host::describe(world.game, event, &world));
    });
    step(world, input, sink);
    if (events != expected) return false;
    if (listener_.on_tick) listener_.on_tick(input);
    for (const std::string& words : transitions) {
        listener_.on_transition(to_count(basics_of(world).tick), words);
    }
    return true;
}

void Watcher::lose_track(const std::string& why) {
    world_.reset();
    quiet_rounds_ = 0;
    listener_.on_gap(why);
    chip_.request(link::kWatch);
}

}  // namespace menagerie::native
