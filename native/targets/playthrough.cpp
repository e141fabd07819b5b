#include "native/targets/playthrough.hpp"

#include <algorithm>

namespace menagerie::native {

Playthrough::Playthrough(LinkClient& target, const host::Recording& recording, host::Pacing pacing,
                         LookPlan plan)
    : target_(&target),
      recording_(&recording),
      pacing_(pacing),
      plan_(std::move(plan)),
      script_(recording),
      next_look_(plan_ ? 0 : recording.end) {}

Playthrough::Move Playthrough::move() {
    // Whoever compares targets keeps the events between two looks.
    constexpr size_t kMostEventsBetweenLooks = 10'000;
    if (moves_made_++ == 0) return begin();
    if (plan_ && events_since_look_ >= kMostEventsBetweenLooks) return look();
    if (ticks_left_ != 0) return advance();

    const host::Expectation* due = nullptr;
    const host::Script::OnSet on_set = [&](uint8_t field, uint32_t value) {
        set_due_ = {field, value};
    };
    const host::Script::OnExpect on_expect = [&](const host::Expectation& one) { due = &one; };
    while (!set_due_ && script_.apply_line(on_set, on_expect)) {
        if (due != nullptr) return look(due);
    }
    if (set_due_) return plan_ && last_look_ != tick() ? look() : set();

    is_over_ = tick() == recording_->end;
    if (is_over_) return look();
    if (tick() == next_look_) {
        next_look_ = std::min(plan_(tick()), recording_->end);
        return look();
    }
    const host::Script::Span span = script_.next_span(next_look_);
    input_ = span.input;
    ticks_left_ = span.ticks;
    sets_in_tick_ = 0;
    return advance();
}

Playthrough::Move Playthrough::begin() {
    if (recording_->save) {
        target_->load(recording_->save->world);
    } else {
        target_->start(recording_->setup);
    }
    return {};
}

Playthrough::Move Playthrough::set() {
    const auto [field, value] = std::exchange(set_due_, std::nullopt).value();
    ++sets_in_tick_;
    world_.clear();
    return {tick(), target_->set(field, value)};
}

Playthrough::Move Playthrough::advance() {
    auto advanced = target_->advance(input_, ticks_left_, pacing_ == host::Pacing::Skip);
    ticks_left_ = advanced.ticks_left;
    input_.action = Action::None;
    events_since_look_ += advanced.events.size();
    world_.clear();
    return {tick(), std::move(advanced.events)};
}

Playthrough::Move Playthrough::look(const host::Expectation* expectation) {
    if (world_.empty()) world_ = target_->capture();
    last_look_ = tick();
    events_since_look_ = 0;
    return {tick(), {}, Look{tick(), sets_in_tick_, world_, expectation, is_over_}};
}

}  // namespace menagerie::native
