#include "native/targets/workload.hpp"

#include <algorithm>

namespace menagerie::native {
namespace {

constexpr uint64_t kStepsForARequest = 5;
constexpr uint64_t kWorkBetweenMarks = 10'000;
constexpr size_t kMostMarks = 500;

// Nothing happens once a game's clock has stopped.
uint64_t ticks_until_clock_stops(const AnyWorld& world) {
    const host::Catalog& names = host::catalog(world.game);
    const auto clock = static_cast<uint8_t>(names.facts->index_of_role(FieldRole::Clock));
    return uint64_t{names.fields[clock].most - read_field(world, clock)} * kTicksPerSecond;
}

}  // namespace

Workload::Workload(const host::Recording& recording, host::Pacing pacing) {
    const bool skips = pacing == host::Pacing::Skip;
    host::Script script(recording);
    AnyWorld world = host::first_world(recording);
    uint64_t work = 0;
    host::Listener count([&](Event /*event*/) { work += kStepsForARequest; });
    Input input{};
    Ticks left{};
    uint64_t tick = 0;
    while (tick < recording.end && marks_.size() < kMostMarks) {
        if (is_zero(left)) {
            script.apply_lines([&](uint8_t field, uint32_t value) {
                set_field(world, field, value, count);
                work += kStepsForARequest;
            });
            const host::Script::Span span = script.next_span(recording.end);
            input = span.input;
            left = to_ticks(span.ticks);
            work += kStepsForARequest;
        }
        const auto next_mark = static_cast<uint64_t>(marks_.back().work) + kWorkBetweenMarks;
        advance_until(world, input, left, count, [&] { return ++work >= next_mark; }, skips);
        input.action = Action::None;
        tick = script.tick() - to_count(left);
        if (work >= next_mark || tick == recording.end)
            marks_.push_back({tick, static_cast<double>(work)});
    }
    if (tick == recording.end) return;

    const Mark& halfway = marks_[marks_.size() / 2];
    const double work_in_a_tick =
        (total() - halfway.work) / static_cast<double>(tick - halfway.tick);
    uint64_t busy_ticks = recording.end - tick;
    if (skips && host::catalog(world.game).has_clocks)
        busy_ticks = std::min(busy_ticks, ticks_until_clock_stops(world));
    marks_.push_back(
        {tick + busy_ticks, total() + work_in_a_tick * static_cast<double>(busy_ticks)});
}

double Workload::until(uint64_t tick) const {
    const auto next = std::ranges::upper_bound(marks_, tick, {}, &Mark::tick);
    if (next == marks_.end()) return total();
    const Mark& last = *std::prev(next);
    return last.work + (next->work - last.work) * static_cast<double>(tick - last.tick) /
                           static_cast<double>(next->tick - last.tick);
}

}  // namespace menagerie::native
