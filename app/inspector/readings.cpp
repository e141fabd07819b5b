#include "app/inspector/readings.hpp"

#include <algorithm>

#include "app/catalog/words.hpp"
#include "app/inspector/forecast.hpp"
#include "app/inspector/mood_words.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app::inspector {
namespace {

uint64_t value_called(const AnyWorld& world, std::string_view name) {
    const auto field = host::catalog(world.game).find_field(name);
    return field ? host::value_of(world, *field) : 0;
}

// Each kind of deadline is a value of its own clock, in seconds: see FieldKind.
std::optional<uint64_t> ticks_until(const AnyWorld& world, uint8_t field) {
    const FieldKind kind = host::catalog(world.game).fields[field].kind;
    if (kind != FieldKind::Deadline && kind != FieldKind::MoodDeadline) return std::nullopt;
    const uint64_t now = value_called(world, kind == FieldKind::Deadline ? "clock" : "mood_clock");
    const uint64_t due = host::value_of(world, field);
    if (due <= now || due == kLongMax) return std::nullopt;
    return (due - now) * kTicksPerSecond - value_called(world, "millisecond");
}

bool quotes(const fsm::RowInfo& row, const Field& field) {
    return std::string_view(row.reason).find('{' + std::string(field.name) + '}') !=
           std::string_view::npos;
}

std::string outcome_of(const AnyWorld& world, const Field& deadline) {
    for (const host::MachineInfo& machine : host::catalog(world.game).machines) {
        const auto state = static_cast<uint8_t>(read_field(world, machine.id));
        for (uint8_t index = 0; index < machine.table->row_count; ++index) {
            const fsm::RowInfo row = machine.table->row(index);
            if (!row.from.has(state) || !quotes(row, deadline)) continue;
            return host::capitalised(machine.name) + (row.to.stays() ? " stays " : " → ") +
                   machine.states[row.to.stays() ? state : row.to.state];
        }
    }
    return {};
}

// Only a world that runs on deadlines is quick to look far ahead in.
std::optional<Forecast> next_move_of(const AnyWorld& world, uint8_t machine) {
    constexpr int kMostSteps = 400;
    if (world.game != GameId::Pet) return std::nullopt;
    return forecast(world, machine, kMostSteps);
}

// A transition comes within a few ticks of the deadline that causes it.
uint64_t whole_seconds_in(uint64_t ticks, const AnyWorld& world) {
    const uint64_t past = (ticks + value_called(world, "millisecond")) % kTicksPerSecond;
    return ticks - std::min(past, ticks);
}

void add_remark(Way& way, const AnyWorld& world, const host::MachineInfo& machine,
                const std::optional<Forecast>& next) {
    const std::optional<pet::Mood> drawn = draw_awaited_by(world, machine.id, way.row);
    if (drawn && index_of(*drawn) != machine.table->row(way.row).to.state) {
        way.remark = "no: she drew " + host::name_of(*drawn);
    } else if (drawn) {
        way.remark = "her draw; needs attention";
    }
    if (!next) return;
    if (next->event.what == way.row && !way.due_ticks) {
        way.due_ticks = whole_seconds_in(next->ticks, world);
        if (next->upset) way.reason += ": " + trouble_in(*next->upset);
    } else if (way.due_ticks > next->ticks) {
        way.remark = "row " + std::to_string(next->event.what + 1) + " comes sooner";
    }
}

}  // namespace

std::string outlook_of(const AnyWorld& world, const host::MachineInfo& machine) {
    const std::optional<Forecast> next = next_move_of(world, machine.id);
    if (!next) return {};
    return "Left alone: " + machine.states[next->event.to] + " in " +
           host::duration_text(whole_seconds_in(next->ticks, world)) +
           (next->upset ? ", when " + trouble_in(*next->upset) : "") + '.';
}

std::vector<Way> ways_of(const AnyWorld& world, const host::MachineInfo& machine) {
    const auto fields = host::catalog(world.game).fields;
    const auto state = static_cast<uint8_t>(read_field(world, machine.id));
    std::vector<Way> ways;
    const std::optional<Forecast> next = next_move_of(world, machine.id);
    bool decided = false;
    for (uint8_t index = 0; index < machine.table->row_count; ++index) {
        const fsm::RowInfo row = machine.table->row(index);
        Way way{index,
                row.to.stays() ? "stay" : "→ " + machine.states[row.to.state],
                host::reason_of(world.game, machine.id, index, &world),
                Verdict::NotTried,
                {}};
        if (row.from.has(state)) {
            const bool holds = host::guard_holds(world, machine, index);
            way.verdict = !holds ? Verdict::Fails : decided ? Verdict::Outranked : Verdict::Wins;
            decided |= holds;
            for (size_t field = 0; field < fields.size(); ++field) {
                if (fields[field].size != sizeof(uint32_t) || !quotes(row, fields[field])) continue;
                if (!way.due_ticks) way.due_ticks = ticks_until(world, static_cast<uint8_t>(field));
            }
            if (!holds) add_remark(way, world, machine, next);
        }
        ways.push_back(std::move(way));
    }
    return ways;
}

std::vector<Countdown> countdowns_of(const AnyWorld& world) {
    const auto fields = host::catalog(world.game).fields;
    std::vector<Countdown> countdowns;
    for (size_t index = 0; index < fields.size(); ++index) {
        const auto field = static_cast<uint8_t>(index);
        const std::optional<uint64_t> ticks = ticks_until(world, field);
        if (!ticks) continue;
        const auto later =
            std::find_if(countdowns.begin(), countdowns.end(),
                         [&](const Countdown& other) { return other.ticks > ticks; });
        countdowns.insert(later, {field, *ticks, outcome_of(world, fields[field])});
    }
    // A need that goes bad moves her mood, though no row of it quotes that deadline.
    const std::optional<Forecast> next = next_move_of(world, pet::kMood);
    if (!next || !next->upset) return countdowns;
    const host::MachineInfo& mood = host::catalog(world.game).machines[pet::kMood];
    for (Countdown& countdown : countdowns) {
        if (fields[countdown.field].kind == FieldKind::MoodDeadline) {
            if (countdown.ticks > next->ticks) countdown.outcome.clear();
        } else if (countdown.ticks == whole_seconds_in(next->ticks, world) &&
                   !countdown.outcome.empty()) {
            countdown.outcome += ", Mood → " + mood.states[next->event.to];
        }
    }
    return countdowns;
}

std::string range_text(const Field& field) {
    return std::to_string(field.least) + " to " + std::to_string(field.most);
}

host::Result<uint32_t> parse_number(const Field& field, std::string_view typed) {
    uint64_t value = 0;
    bool valid = !typed.empty();
    for (const char digit : typed) {
        valid = valid && digit >= '0' && digit <= '9' && value <= field.most;
        value = value * 10 + static_cast<uint64_t>(digit - '0');
    }
    if (valid && value >= field.least && value <= field.most) return static_cast<uint32_t>(value);
    return host::Failure{"Give a whole number from " + range_text(field) + '.'};
}

}  // namespace menagerie::app::inspector
