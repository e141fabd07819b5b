#include "native/compare/shrink.hpp"

#include <algorithm>

#include "native/compare/explanation.hpp"
#include "native/targets/workload.hpp"

namespace menagerie::native {
namespace {

using host::Line;
using host::Recording;
using host::Verb;

// The most lines that may stand in for a world. With the `expect` and `end` lines that makes
// twelve, the most that a report lists.
constexpr size_t kMostLinesSpeltOut = 10;
// In steps, as Workload counts.
constexpr double kWorkOfATrial = 200;
constexpr double kWorkOfARestart = 20'000;

// The rest of a recording, from the world that it has before the lines of `tick`.
Recording from_world_at(const Recording& whole, uint64_t tick) {
    const Recording before = host::cut_at(whole, tick);
    Recording rest = host::recording_from(host::Save{host::last_world(before), ""});
    rest.setup.seed = whole.setup.seed;
    for (const Line& line : before.lines) {
        if (line.verb != Verb::Press && line.verb != Verb::Release) continue;
        const Line press{0, Verb::Press, line.subject, 0};
        std::erase(rest.lines, press);
        if (line.verb == Verb::Press) rest.lines.push_back(press);
    }
    for (Line line : std::span(whole.lines).subspan(before.lines.size())) {
        line.tick -= tick;
        rest.lines.push_back(line);
    }
    rest.end = whole.end - tick;
    return rest;
}

// A new game, and `set` lines in place of the world that the recording begins from.
Recording spelt_out(const Recording& recording) {
    const AnyWorld wanted = host::first_world(recording);
    Recording spelt = host::recording_from(recording.setup);
    AnyWorld world = host::first_world(spelt);
    const auto fields = host::catalog(recording.game()).fields;
    Sink quiet;
    // Entering a state may change other fields, so the machines go first.
    for (const bool machines : {true, false}) {
        for (uint8_t index = 0; index < stored_fields_in(recording.game(), recording.setup.rules);
             ++index) {
            if ((fields[index].role == FieldRole::Machine) != machines ||
                !host::is_settable(fields[index]))
                continue;
            const uint32_t value = read_field(wanted, index);
            if (read_field(world, index) != value && set_field(world, index, value, quiet))
                spelt.lines.push_back({0, Verb::Set, index, value});
        }
    }
    spelt.lines.insert(spelt.lines.end(), recording.lines.begin(), recording.lines.end());
    spelt.end = recording.end;
    return spelt;
}

// Brings the line at `index`, all after it and the end forward.
Recording hastened(Recording recording, size_t index, uint64_t ticks) {
    for (Line& line : std::span(recording.lines).subspan(index)) line.tick -= ticks;
    recording.end -= ticks;
    return recording;
}

class Shrinker {
  public:
    // With `restarts`, each trial gets targets that were started anew.
    Shrinker(const Comparison& comparison, const Recording& recording, const Difference& difference,
             double most_work, bool restarts)
        : comparison_(comparison),
          kind_(difference.kind),
          stops_(difference.stopped_side() != nullptr),
          field_(find_culprit(recording, difference).field),
          restarts_(restarts),
          work_left_(most_work),
          best_(cut_at(recording, difference)) {}

    Recording shrink() {
        const Recording whole = best_;
        Recording late = shrink_from_late_world();
        // A recording that was short to begin with may need fewer lines than a late world does.
        if (whole.save || whole.lines.size() > kMostLinesSpeltOut) return late;
        best_ = whole;
        drop_all_that_can_go();
        return late.save || best_.lines.size() < late.lines.size() ? best_ : late;
    }

  private:
    Recording shrink_from_late_world() {
        start_late();
        drop_all_that_can_go();
        if (!best_.save) return best_;
        Recording from_world = best_;
        if (!try_out(spelt_out(from_world))) return from_world;
        drop_all_that_can_go();
        return best_.lines.size() <= kMostLinesSpeltOut ? best_ : from_world;
    }

    // Takes the trial, as far as the difference, if it shows the same one.
    bool try_out(const Recording& trial) {
        // An edit can put two actions in a tick, or keep a game going for longer than is allowed.
        if (work_left_ < kWorkOfATrial || !host::parse_recording(host::to_text(trial)))
            return false;
        const double work = Workload(trial, comparison_.pacing).total() + kWorkOfATrial +
                            (restarts_ || stops_ ? kWorkOfARestart : 0);
        const bool is_affordable = work <= work_left_;
        work_left_ -= is_affordable ? work : kWorkOfARestart;
        if (!is_affordable) return false;
        if (restarts_) comparison_.targets.restart(ChildErrors::Hidden);
        const std::optional<Difference> found = comparison_.find(trial, kind_);
        if (!found || (found->stopped_side() != nullptr) != stops_) return false;
        if (field_ && std::ranges::count(differing_fields(trial, *found), *field_) == 0)
            return false;
        best_ = cut_at(trial, *found);
        return true;
    }

    // The tick before the difference is mostly enough. A skip needs more, and so does a target that
    // keeps something outside its world.
    void start_late() {
        const Recording whole = best_;
        for (uint64_t back = 0; back < whole.end; back = std::max<uint64_t>(1, back * 2)) {
            if (try_out(from_world_at(whole, whole.end - back))) return;
        }
    }

    void drop_all_that_can_go() {
        drop_lines();
        while (drop_time() && drop_lines()) {
        }
    }

    // Halves first, and single lines last, until no line can go.
    bool drop_lines() {
        const size_t before = best_.lines.size();
        for (size_t count = before; count != 0;) {
            const size_t lines = best_.lines.size();
            for (size_t at = 0; at < best_.lines.size() && work_left_ >= kWorkOfATrial;) {
                Recording trial = best_;
                const auto first = trial.lines.begin() + static_cast<ptrdiff_t>(at);
                trial.lines.erase(first, first + static_cast<ptrdiff_t>(
                                                     std::min(count, trial.lines.size() - at)));
                if (!try_out(trial)) at += count;
            }
            if (count > 1) {
                count = (count + 1) / 2;
            } else if (best_.lines.size() == lines) {
                break;
            }
        }
        return best_.lines.size() != before;
    }

    // Closes the gap before each line and before the end, or else ever smaller parts of it.
    bool drop_time() {
        const uint64_t before = best_.end;
        for (size_t index = 0; index <= best_.lines.size(); ++index) {
            for (uint64_t ticks = gap_before(index); ticks != 0;) {
                const bool is_dropped = try_out(hastened(best_, index, ticks));
                ticks = std::min(is_dropped ? ticks : ticks / 2, gap_before(index));
            }
        }
        return best_.end != before;
    }

    uint64_t gap_before(size_t index) const {
        const std::vector<Line>& lines = best_.lines;
        if (index > lines.size()) return 0;
        return (index < lines.size() ? lines[index].tick : best_.end) -
               (index == 0 ? 0 : lines[index - 1].tick);
    }

    const Comparison& comparison_;
    Difference::Kind kind_;
    bool stops_;
    std::optional<uint8_t> field_;
    bool restarts_;
    double work_left_;
    Recording best_;
};

}  // namespace

std::optional<Shrunk> shrink(const Comparison& comparison, const Recording& recording,
                             const Difference& difference, double most_work) {
    for (const bool restarts : {false, true}) {
        const Recording small =
            Shrinker(comparison, recording, difference, most_work, restarts).shrink();
        comparison.targets.restart(ChildErrors::Hidden);
        if (std::optional<Difference> found = comparison.find(small, difference.kind)) {
            if (found->tick > 1) found = comparison.narrow_down(small, *found);
            return Shrunk{cut_at(small, *found), *found};
        }
    }
    return std::nullopt;
}

}  // namespace menagerie::native
