#include "native/compare/comparison.hpp"

#include <algorithm>

#include "native/compare/skip_check.hpp"

namespace menagerie::native {
namespace {

// Brings all targets from one look to the next.
class Lockstep {
  public:
    Lockstep(Lineup& targets, const host::Recording& recording,
             const RemoteReplay::Options& options)
        : targets_(targets), looks_(targets.size()) {
        for (size_t i = 0; i < targets.size(); ++i) {
            replays_.emplace_back(targets.ready_for(i, recording), recording, options);
            sides_.push_back({targets.name(i)});
        }
    }

    // `on_progress` hears of the last target, which is the slowest.
    std::optional<Difference> look_again(const std::function<void(uint64_t)>& on_progress = {}) {
        const uint64_t agreed = tick();
        for (size_t i = 0; i < size(); ++i) play_on(i, i + 1 == size() ? on_progress : nullptr);
        const auto is_like_first = [&](const Difference::Side& side) {
            return !side.has_stopped && side.events == sides_[0].events &&
                   side.world == sides_[0].world;
        };
        if (std::ranges::all_of(sides_, is_like_first)) return std::nullopt;
        const auto place = [](const Look& look) { return std::pair(look.tick, look.sets); };
        const auto [tick, sets] = place(*std::ranges::max_element(looks_, {}, place));
        return Difference{Difference::Kind::Targets, tick, sets, agreed, sides_};
    }

    void play_on(size_t i, const std::function<void(uint64_t)>& on_progress) {
        Difference::Side& side = sides_[i];
        side.events.clear();
        try {
            const auto note = [&](TimedEvent timed) { side.events.push_back(timed); };
            looks_[i] = replays_[i].play_to_next_look({note, on_progress});
        } catch (const Stopped&) {
            if (size() == 1) throw;
            targets_.drop(i);
            side.has_stopped = true;
            looks_[i] = {.tick = looks_[i].tick, .world = {}, .is_last = true};
        }
        side.world = looks_[i].world;
    }

    size_t size() const { return sides_.size(); }
    uint64_t tick() const { return looks_[0].tick; }
    const Look& look(size_t i) const { return looks_[i]; }
    const std::vector<TimedEvent>& events(size_t i) const { return sides_[i].events; }

  private:
    Lineup& targets_;
    std::vector<RemoteReplay> replays_;
    std::vector<Look> looks_;
    std::vector<Difference::Side> sides_;
};

// A year would take thirty million looks at the usual interval. So once a span that can be skipped
// has gone on for a while with no input, the next look waits for half the time that the span has
// lasted.
uint64_t next_look(const host::Recording& recording, const Comparison& how, uint64_t tick) {
    constexpr uint64_t kLooksBeforeThinning = 60;
    const auto& lines = recording.lines;
    const auto next = std::partition_point(
        lines.begin(), lines.end(), [&](const host::Line& line) { return line.tick <= tick; });
    const uint64_t idle = tick - (next == lines.begin() ? 0 : std::prev(next)->tick);
    const bool skips =
        how.pacing == host::Pacing::Skip &&
        (host::catalog(recording.game()).has_clocks || recording.end > host::kMaxSteppedTicks);
    if (!skips || idle / kLooksBeforeThinning < how.every_ticks) return tick + how.every_ticks;
    return std::min(tick + idle / 2, next == lines.end() ? recording.end : next->tick);
}

LookPlan usual_looks(const host::Recording& recording, const Comparison& how) {
    return [&](uint64_t tick) { return next_look(recording, how, tick); };
}

std::optional<Difference> first_seen(const host::Recording& recording, const Comparison& how,
                                     LookPlan plan, uint64_t last_tick) {
    Lockstep lockstep(how.targets, recording, {how.pacing, std::move(plan), false});
    for (;;) {
        std::optional<Difference> difference = lockstep.look_again();
        if (difference || lockstep.look(0).is_last || lockstep.tick() > last_tick)
            return difference;
    }
}

void add_miss(std::vector<Verdict::SharedMiss>& misses, Miss miss, const std::string& target) {
    const auto line_of = [](const Verdict::SharedMiss& one) { return one.miss.line; };
    const auto first = std::ranges::lower_bound(misses, miss.line, {}, line_of);
    const auto last = std::ranges::upper_bound(misses, miss.line, {}, line_of);
    const auto same = std::ranges::find(first, last, miss, &Verdict::SharedMiss::miss);
    if (same == last) {
        misses.insert(last, {std::move(miss), {target}});
    } else {
        same->targets.push_back(target);
    }
}

}  // namespace

Verdict Comparison::run(const host::Recording& recording,
                        const std::function<void(uint64_t)>& on_progress) const {
    Verdict verdict;
    Lockstep lockstep(targets, recording, {pacing, usual_looks(recording, *this)});
    SkipCheck skips(recording);
    std::vector<Examiner> examiners(targets.size(), Examiner(recording));
    const auto examine = [&](size_t i) {
        for (const TimedEvent& timed : lockstep.events(i)) {
            examiners[i].hear(timed);
            if (i + 1 == targets.size()) verdict.coverage.note(recording.game(), timed.event);
        }
        if (auto miss = examiners[i].examine(lockstep.look(i)))
            add_miss(verdict.misses, std::move(*miss), targets.name(i));
    };
    while (!verdict.difference && !lockstep.look(0).is_last) {
        verdict.difference = lockstep.look_again(on_progress);
        for (size_t i = 0; i < targets.size(); ++i) examine(i);
        if (!verdict.difference) verdict.difference = skips.check_to(lockstep.tick());
    }
    // Past a difference, each target goes on alone for the sake of the expectations.
    for (size_t i = 0; i < targets.size(); ++i) {
        while (!examiners[i].has_examined_all() && !lockstep.look(i).is_last) {
            lockstep.play_on(i, {});
            examine(i);
        }
    }
    if (verdict.difference) verdict.difference = narrow_down(recording, *verdict.difference);
    return verdict;
}

std::optional<Difference> Comparison::find(const host::Recording& recording,
                                           Difference::Kind kind) const {
    if (kind == Difference::Kind::Skipping) return SkipCheck(recording).check_to(recording.end);
    return first_seen(recording, *this, usual_looks(recording, *this), recording.end);
}

Difference Comparison::narrow_down(const host::Recording& recording, Difference found) const {
    constexpr uint64_t kLooksInAPass = 1000;
    if (found.kind == Difference::Kind::Skipping) return found;
    for (uint64_t stride = 0; stride != 1;) {
        const uint64_t good = found.agreed_tick;
        const uint64_t bad = found.tick;
        stride = std::max<uint64_t>(1, (bad - good) / kLooksInAPass);
        const auto closely = [&](uint64_t tick) {
            if (tick < good) return std::min(good, next_look(recording, *this, tick));
            return tick < bad ? std::min(bad, tick + stride) : tick + 1;
        };
        targets.restart(ChildErrors::Hidden);
        std::optional<Difference> closer = first_seen(recording, *this, closely, bad);
        if (!closer) {
            found.vanished_up_close = true;
            break;
        }
        found = std::move(*closer);
    }
    return found;
}

}  // namespace menagerie::native
