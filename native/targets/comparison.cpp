#include "native/targets/comparison.hpp"

#include <algorithm>

#include "app/catalog/words.hpp"

namespace menagerie::native {
namespace {

// What one target did since the previous look, and the world that it ended in.
struct Observation {
    std::vector<TimedEvent> events;
    Bytes world;

    bool operator==(const Observation&) const = default;
};

class Lockstep {
  public:
    Lockstep(std::span<LinkClient> targets, const host::Recording& recording, host::Pacing pacing)
        : targets_(targets),
          game_(recording.game()),
          rules_(recording.setup.rules),
          seen_(targets.size()) {
        for (LinkClient& target : targets) replays_.emplace_back(target, recording, pacing);
    }

    bool agree_at(uint64_t tick) {
        for (size_t i = 0; i < targets_.size(); ++i) {
            seen_[i].events.clear();
            replays_[i].play_to(tick,
                                {[&](TimedEvent event) { seen_[i].events.push_back(event); }, {}});
            seen_[i].world = targets_[i].capture();
        }
        return std::all_of(seen_.begin(), seen_.end(), [&](auto& one) { return one == seen_[0]; });
    }

    const std::vector<TimedEvent>& events_of_last_target() const { return seen_.back().events; }

    std::vector<std::string> details() const {
        std::vector<std::string> lines;
        size_t offset = rules_ == 1 ? 1 : 2;
        for (const Field& field : host::catalog(game_).fields) {
            if (field.first_version > rules_) continue;
            add_if_different(lines, field.name, [&](const Observation& seen) {
                // From the bytes, because a faulty target's world may not be a valid one.
                uint32_t value = 0;
                for (size_t at = std::min(offset + field.size, seen.world.size()); at > offset;
                     --at) {
                    value = (value << 8) | seen.world[at - 1];
                }
                return host::show_value(field, value);
            });
            offset += field.size;
        }
        add_if_different(lines, "events", [&](const Observation& seen) {
            std::string list;
            for (const TimedEvent& timed : seen.events) {
                list += (list.empty() ? "" : "; ") + host::describe(game_, timed.event, nullptr);
            }
            return '[' + list + ']';
        });
        return lines;
    }

  private:
    template <class Show>
    void add_if_different(std::vector<std::string>& lines, const std::string& what,
                          Show show) const {
        std::string line = what + ':';
        bool differs = false;
        for (size_t i = 0; i < seen_.size(); ++i) {
            differs |= show(seen_[i]) != show(seen_[0]);
            line += (i == 0 ? " " : ", ") + targets_[i].name() + ' ' + show(seen_[i]);
        }
        if (differs) lines.push_back(line);
    }

    std::span<LinkClient> targets_;
    GameId game_;
    uint8_t rules_;
    std::vector<RemoteReplay> replays_;
    std::vector<Observation> seen_;
};

// The targets agree at `good` and differ as `found` says. Replays from the start, looking ever more
// closely in between, until the two are one tick apart.
Difference narrow_down(std::span<LinkClient> targets, const host::Recording& recording,
                       host::Pacing pacing, uint64_t good, Difference found) {
    constexpr uint64_t kLooksInAPass = 1000;
    while (found.tick - good > 1) {
        const uint64_t stride = std::max<uint64_t>(1, (found.tick - good) / kLooksInAPass);
        Lockstep again(targets, recording, pacing);
        again.agree_at(good);
        uint64_t tick = good;
        do {
            if (tick == found.tick) {
                found.details.emplace_back("it shows only when the ticks before it are skipped");
                return found;
            }
            good = tick;
            tick = std::min(tick + stride, found.tick);
        } while (again.agree_at(tick));
        found = {tick, again.details()};
    }
    return found;
}

// A year has thirty million intervals. Once a span that can be skipped has gone on for a while with
// no input, each look waits half as long again as the span has lasted.
uint64_t next_look(const host::Recording& recording, const Comparison& how, uint64_t tick) {
    constexpr uint64_t kLooksBeforeThinning = 60;
    const auto& lines = recording.lines;
    const auto next = std::partition_point(
        lines.begin(), lines.end(), [&](const host::Line& line) { return line.tick <= tick; });
    const uint64_t idle = tick - (next == lines.begin() ? 0 : std::prev(next)->tick);
    const bool skips =
        how.pacing == host::Pacing::Skip &&
        (host::catalog(recording.game()).has_clocks || recording.end > host::kMaxSteppedTicks);
    uint64_t look = tick + how.every_ticks;
    if (skips && idle / kLooksBeforeThinning >= how.every_ticks) {
        look = std::min(tick + idle / 2, next == lines.end() ? recording.end : next->tick);
    }
    return std::min(look, recording.end);
}

}  // namespace

std::optional<Difference> Comparison::run(std::span<LinkClient> targets,
                                          const host::Recording& recording) {
    Lockstep lockstep(targets, recording, pacing);
    for (uint64_t good = 0, tick = 0;; good = tick, tick = next_look(recording, *this, tick)) {
        if (!lockstep.agree_at(tick)) {
            return narrow_down(targets, recording, pacing, good, {tick, lockstep.details()});
        }
        for (const TimedEvent& timed : lockstep.events_of_last_target()) {
            coverage.note(recording.game(), timed.event);
        }
        if (on_progress) on_progress(tick - good);
        if (tick == recording.end) return std::nullopt;
    }
}

}  // namespace menagerie::native
