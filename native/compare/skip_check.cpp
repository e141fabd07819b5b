#include "native/compare/skip_check.hpp"

#include <algorithm>

namespace menagerie::native {
namespace {

constexpr uint64_t kLastTicksOfSkip = kTicksPerSecond + 1;

// Returns how many of them it passed over.
uint64_t skip_at_most(AnyWorld& world, uint64_t ticks) {
    Ticks left = to_ticks(ticks);
    skip(world, left);
    return ticks - to_count(left);
}

}  // namespace

SkipCheck::SkipCheck(const host::Recording& recording)
    : recording_(&recording), script_(recording), world_(host::first_world(recording)) {}

std::optional<Difference> SkipCheck::check_to(uint64_t tick) {
    Sink quiet;
    while (script_.tick() - ticks_left_ < tick) {
        if (ticks_left_ == 0) {
            script_.apply_lines(
                [&](uint8_t field, uint32_t value) { set_field(world_, field, value, quiet); });
            const host::Script::Span span = script_.next_span(recording_->end);
            input_ = span.input;
            ticks_left_ = span.ticks;
        }
        const bool rests = step(world_, input_, quiet);
        input_.action = Action::None;
        if (--ticks_left_ == 0 || !rests) continue;
        if (auto difference = check_skip()) return difference;
    }
    return std::nullopt;
}

std::optional<Difference> SkipCheck::check_skip() {
    AnyWorld after = world_;
    const uint64_t length = skip_at_most(after, ticks_left_);
    const uint64_t whole = std::min(length, allowance_);
    allowance_ -= whole;
    // Up to `whole` it steps from the last tick that agreed, and beyond it from a second before.
    const auto compare_between = [&](uint64_t good, uint64_t to) {
        return compare(to <= whole ? good : to - std::min(to - good, kLastTicksOfSkip), to);
    };
    uint64_t good = 0;
    for (uint64_t bad : {whole, length}) {
        std::optional<Difference> found = compare_between(good, bad);
        while (found && bad - good > 1) {
            const uint64_t middle = good + (bad - good) / 2;
            std::optional<Difference> earlier = compare_between(good, middle);
            (earlier ? bad : good) = middle;
            if (earlier) found = std::move(earlier);
        }
        if (found) return found;
        good = bad;
    }
    world_ = after;
    ticks_left_ -= length;
    return std::nullopt;
}

// Skips `from` ticks and steps on to `to`, beside skipping all the way.
std::optional<Difference> SkipCheck::compare(uint64_t from, uint64_t to) const {
    if (from == to) return std::nullopt;
    const uint64_t start = script_.tick() - ticks_left_;
    AnyWorld stepped = world_;
    AnyWorld skipped = world_;
    skip_at_most(stepped, from);
    skip_at_most(skipped, to);
    uint64_t done = from;
    std::vector<TimedEvent> events;
    host::Listener note([&](Event event) { events.push_back({start + done, event}); });
    while (done++ < to && events.empty()) step(stepped, input_, note);
    if (events.empty() && bytes_of(stepped) == bytes_of(skipped)) return std::nullopt;
    return Difference{
        Difference::Kind::Skipping,
        start + to,
        0,
        start + to - 1,
        {{"stepping", events, bytes_of(stepped)}, {"skipping", {}, bytes_of(skipped)}}};
}

}  // namespace menagerie::native
