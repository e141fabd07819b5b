#include "app/recording/replay.hpp"

#include <algorithm>

namespace menagerie::host {

void Script::apply_lines(const OnSet& on_set) {
    const auto& lines = recording_->lines;
    while (next_line_ < lines.size() && lines[next_line_].tick <= tick_) {
        const Line& line = lines[next_line_++];
        const auto button = static_cast<Button>(line.subject);
        switch (line.verb) {
            case Verb::Press: held_ |= bit_of(button); break;
            case Verb::Release: held_ &= ~bit_of(button); break;
            case Verb::Tap: tapped_.buttons |= bit_of(button); break;
            case Verb::Act: tapped_.action = static_cast<Action>(line.subject); break;
            case Verb::Set: on_set(line.subject, line.value); break;
        }
    }
}

Script::Span Script::next_span(uint64_t limit) {
    const auto& lines = recording_->lines;
    if (next_line_ < lines.size()) limit = std::min(limit, lines[next_line_].tick);
    const Span span{{static_cast<uint8_t>(held_ | tapped_.buttons), tapped_.action},
                    tapped_.buttons != 0 ? 1 : limit - tick_};
    tapped_ = {};
    tick_ += span.ticks;
    return span;
}

Replay::Replay(const Recording& recording)
    : script_(recording),
      world_(first_world(recording)),
      first_tick_(to_count(basics_of(world_).tick)) {}

void Replay::play_to(uint64_t tick, Sink& sink, Pacing pacing) {
    const Script::OnSet set = [&](uint8_t field, uint32_t value) {
        set_field(world_, field, value, sink);
    };
    for (script_.apply_lines(set); script_.tick() < tick; script_.apply_lines(set)) {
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
