#include "app/recording/replay.hpp"

#include <algorithm>

#include "app/recording/expectations.hpp"

namespace menagerie::host {

void Script::apply_lines(const OnSet& on_set, const OnExpect& on_expect) {
    while (apply_line(on_set, on_expect)) {
    }
}

bool Script::apply_line(const OnSet& on_set, const OnExpect& on_expect) {
    const auto& lines = recording_->lines;
    const auto& expectations = recording_->expectations;
    const bool has_line = next_line_ < lines.size() && lines[next_line_].tick <= tick_;
    if (next_expectation_ < expectations.size() &&
        is_due(expectations[next_expectation_], tick_, has_line ? sets_in_tick_ : kLongMax)) {
        const Expectation& expectation = expectations[next_expectation_++];
        if (on_expect) on_expect(expectation);
        return true;
    }
    if (!has_line) return false;
    const Line& line = lines[next_line_++];
    const auto button = static_cast<Button>(line.subject);
    switch (line.verb) {
        case Verb::Press: held_ |= bit_of(button); break;
        case Verb::Release: held_ &= ~bit_of(button); break;
        case Verb::Tap: tapped_.buttons |= bit_of(button); break;
        case Verb::Act: tapped_.action = static_cast<Action>(line.subject); break;
        case Verb::Set:
            ++sets_in_tick_;
            on_set(line.subject, line.value);
            break;
    }
    return true;
}

Script::Span Script::next_span(uint64_t limit) {
    const auto& lines = recording_->lines;
    const auto& expectations = recording_->expectations;
    if (next_line_ < lines.size()) limit = std::min(limit, lines[next_line_].tick);
    if (next_expectation_ < expectations.size())
        limit = std::min(limit, expectations[next_expectation_].tick);
    const Span span{{static_cast<uint8_t>(held_ | tapped_.buttons), tapped_.action},
                    tapped_.buttons != 0 ? 1 : limit - tick_};
    tapped_ = {};
    sets_in_tick_ = 0;
    tick_ += span.ticks;
    return span;
}

Replay::Replay(const Recording& recording)
    : script_(recording),
      world_(first_world(recording)),
      first_tick_(to_count(basics_of(world_).tick)) {}

void Replay::play_to(uint64_t tick, Sink& sink, Pacing pacing, const Script::OnExpect& on_expect) {
    const Script::OnSet set = [&](uint8_t field, uint32_t value) {
        set_field(world_, field, value, sink);
    };
    for (script_.apply_lines(set, on_expect); script_.tick() < tick;
         script_.apply_lines(set, on_expect)) {
        auto [input, ticks] = script_.next_span(tick);
        if (pacing == Pacing::Skip) {
            advance(world_, input, to_ticks(ticks), sink);
            continue;
        }
        for (; ticks != 0; --ticks) {
            step(world_, input, sink);
            input.action = Action::None;
        }
    }
}

AnyWorld last_world(const Recording& recording) {
    Replay replay(recording);
    Sink quiet;
    replay.play_to(recording.end, quiet);
    return replay.world();
}

}  // namespace menagerie::host
