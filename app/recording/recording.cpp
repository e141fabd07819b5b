// Making and writing recordings. recording_parser.cpp reads them.
#include "app/recording/recording.hpp"

#include <algorithm>
#include <utility>

#include "app/catalog/catalog.hpp"
#include "app/recording/expectations.hpp"
#include "app/text/text_file.hpp"

namespace menagerie::host {
namespace {

std::string line_text(GameId game, const Line& line) {
    const auto button = [&] { return lower_case(name_of(static_cast<Button>(line.subject))); };
    switch (line.verb) {
        case Verb::Press: return "press " + button();
        case Verb::Release: return "release " + button();
        case Verb::Tap: return "tap " + button();
        case Verb::Act: return "tap " + lower_case(catalog(game).actions[line.subject]);
        case Verb::Set: break;
    }
    const Field& field = catalog(game).fields[line.subject];
    return std::string("set ") + field.name + ' ' + show_value(field, line.value);
}

std::string timed_lines(const Recording& recording) {
    std::string text;
    const auto write = [&](uint64_t tick, const std::string& words) {
        text += std::to_string(tick) + ' ' + words + '\n';
    };
    auto next = recording.expectations.begin();
    const auto expect_before = [&](uint64_t tick, uint32_t sets) {
        for (; next != recording.expectations.end() && is_due(*next, tick, sets); ++next)
            write(next->tick, "expect " + expectation_text(recording.game(), *next));
    };
    uint64_t tick = 0;
    uint32_t sets = 0;
    for (const Line& line : recording.lines) {
        if (std::exchange(tick, line.tick) != line.tick) sets = 0;
        expect_before(tick, sets);
        write(tick, line_text(recording.game(), line));
        if (line.verb == Verb::Set) ++sets;
    }
    expect_before(recording.end, kLongMax);
    write(recording.end, "end");
    return text;
}

}  // namespace

Recording recording_from(const Setup& setup) { return {setup, std::nullopt, {}, 0}; }

Recording recording_from(const Save& save) {
    return {{.game = save.world.game, .rules = rules_of(save.world)}, save, {}, 0};
}

AnyWorld first_world(const Recording& recording) {
    if (recording.save) return recording.save->world;
    AnyWorld world;
    start(world, recording.setup);
    return world;
}

std::string to_text(const Recording& recording) {
    const Setup& setup = recording.setup;
    const Catalog& names = catalog(setup.game);
    std::string text = "menagerie 1\ngame " + names.name + '\n';
    if (setup.rules != 1) text += "rules " + std::to_string(setup.rules) + '\n';
    if (recording.save) {
        text += "world " + to_code(*recording.save) + '\n';
    } else {
        text += "seed " + std::to_string(setup.seed) + '\n';
        for (size_t place = 0; place < names.options.size(); ++place) {
            const Field& field = names.fields[names.options[place]];
            if (field.first_version > setup.rules) continue;
            const uint8_t value = field.value_for(option_of(setup, static_cast<uint8_t>(place)));
            const char* answer = value != 0 ? "yes" : "no";
            text += field.name +
                    (' ' + (field.kind == FieldKind::Flag ? answer
                                                          : lower_case(show_value(field, value)))) +
                    '\n';
        }
    }
    return text + timed_lines(recording);
}

Recorder::Recorder(Recording recording) : recording_(std::move(recording)) {
    // A tap at the very end never ran, and must not leak into the ticks that follow.
    auto& lines = recording_.lines;
    const auto never_ran = [&](const Line& line) {
        return line.tick == recording_.end && (line.verb == Verb::Tap || line.verb == Verb::Act);
    };
    lines.erase(std::remove_if(lines.begin(), lines.end(), never_ran), lines.end());
    for (const Line& line : lines) {
        if (line.verb == Verb::Press) held_ |= bit_of(static_cast<Button>(line.subject));
        if (line.verb == Verb::Release) held_ &= ~bit_of(static_cast<Button>(line.subject));
    }
}

void Recorder::played(Input input, uint64_t ticks) {
    if (ticks == 0) return;
    auto& lines = recording_.lines;
    constexpr uint8_t kButtonCount = count_of<Button>();
    for (uint8_t button = 0; input.buttons != held_ && button < kButtonCount; ++button) {
        const uint8_t bit = bit_of(static_cast<Button>(button));
        if (((input.buttons ^ held_) & bit) == 0) continue;
        lines.push_back(
            {recording_.end, (held_ & bit) != 0 ? Verb::Release : Verb::Press, button, 0});
        held_ ^= bit;
    }
    if (has_action(recording_.game(), input.action, recording_.setup.rules)) {
        lines.push_back({recording_.end, Verb::Act, index_of(input.action), 0});
    }
    recording_.end += ticks;
}

void Recorder::set(uint8_t field, uint32_t value) {
    recording_.lines.push_back({recording_.end, Verb::Set, field, value});
}

Recording cut_at(Recording recording, uint64_t tick) {
    const auto cut = [&](auto& timed) {
        const auto before = [&](const auto& one) { return one.tick < tick; };
        timed.erase(std::partition_point(timed.begin(), timed.end(), before), timed.end());
    };
    cut(recording.lines);
    cut(recording.expectations);
    recording.end = tick;
    return recording;
}

}  // namespace menagerie::host
