#include "app/inspector/readings.hpp"

#include <algorithm>

#include "app/catalog/words.hpp"
#include "app/inspector/forecast.hpp"
#include "app/inspector/remarks.hpp"
#include "app/text/time_words.hpp"
#include "app/text/word_list.hpp"

namespace menagerie::app::inspector {
namespace {

uint32_t millisecond_of(const AnyWorld& world) {
    const GameFacts& facts = *host::catalog(world.game).facts;
    return read_field(world, static_cast<uint8_t>(facts.index_of_role(FieldRole::Millisecond)));
}

// Nothing, unless the field is a deadline that is coming nearer.
std::optional<uint64_t> ticks_until(const AnyWorld& world, uint8_t index) {
    const host::Catalog& names = host::catalog(world.game);
    const Field& field = names.fields[index];
    if (field.role != FieldRole::Deadline || !host::is_listed(field, world) || is_finished(world) ||
        host::held_by_nesting(world, field))
        return std::nullopt;
    const uint64_t now = read_field(world, static_cast<uint8_t>(names.facts->clock_of(field)));
    const uint64_t due = read_field(world, index);
    if (due <= now || due == kLongMax) return std::nullopt;
    return (due - now) * kTicksPerSecond - millisecond_of(world);
}

bool quotes(const fsm::RowInfo& row, const Field& field) {
    return std::string_view(row.reason).find('{' + std::string(field.name) + '}') !=
           std::string_view::npos;
}

std::string outcome_of(const AnyWorld& world, const Field& deadline) {
    for (const host::MachineInfo& machine : host::machines_of(world)) {
        const auto state = host::state_of(world, machine);
        for (uint8_t index = 0; index < machine.table->row_count; ++index) {
            const fsm::RowInfo row = machine.table->row(index);
            if (!row.from.has(state) || row.since > rules_of(world) || !quotes(row, deadline))
                continue;
            return host::capitalised(machine.name) + (row.to.stays() ? " stays " : " → ") +
                   machine.states[row.to.stays() ? state : row.to.state];
        }
    }
    return {};
}

// Only a world that runs on deadlines is quick to look far ahead in.
std::optional<Forecast> next_move_of(const AnyWorld& world, uint8_t machine) {
    constexpr int kMostSteps = 400;
    if (!host::catalog(world.game).has_clocks) return std::nullopt;
    return forecast(world, machine, kMostSteps);
}

// A transition comes within a few ticks of the deadline that causes it.
uint64_t whole_seconds_in(uint64_t ticks, const AnyWorld& world) {
    const uint64_t past = (ticks + millisecond_of(world)) % kTicksPerSecond;
    return ticks - std::min(past, ticks);
}

void add_remark(Way& way, const AnyWorld& world, const host::MachineInfo& machine,
                const std::optional<Forecast>& next) {
    const Remarks& remarks = remarks_of(world.game);
    way.remark = remarks.remark_on(world, machine.id, way.row);
    if (!next) return;
    if (next->event.what == way.row && !way.due_ticks) {
        way.due_ticks = whole_seconds_in(next->ticks, world);
        if (next->cause) way.reason += ": " + remarks.tell_cause(*next->cause);
    } else if (way.due_ticks > next->ticks) {
        way.remark = "row " + std::to_string(next->event.what + 1) + " comes sooner";
    }
}

}  // namespace

bool stands_still(const AnyWorld& world, const host::MachineInfo& machine) {
    return host::held_by_nesting(world, host::catalog(world.game).fields[machine.field])
        .has_value();
}

std::string nesting_of(const AnyWorld& world, const host::MachineInfo& machine) {
    const host::Catalog& names = host::catalog(world.game);
    const Field field = names.facts->in_version(names.fields[machine.field], rules_of(world));
    if (const auto held = host::held_by_nesting(world, field))
        return "It stands still until " + host::nesting_in_words(world.game, *held) + '.';
    return field.owner == kNoMachine
               ? ""
               : "It runs only while " + host::nesting_in_words(world.game, field) + '.';
}

std::vector<std::string> standstills_of(const AnyWorld& world) {
    std::vector<std::pair<std::string, std::vector<std::string>>> groups;
    for (const host::MachineInfo& machine : host::machines_of(world)) {
        const auto held =
            host::held_by_nesting(world, host::catalog(world.game).fields[machine.field]);
        if (!held) continue;
        const std::string until = host::nesting_in_words(world.game, *held);
        if (groups.empty() || groups.back().first != until) groups.push_back({until, {}});
        groups.back().second.push_back(machine.name);
    }
    std::vector<std::string> sentences;
    for (const auto& [until, names] : groups) {
        std::string words = host::capitalised(host::word_list(names, "and"));
        sentences.push_back(words.append(names.size() == 1 ? " stands" : " stand")
                                .append(" still until ")
                                .append(until) +
                            '.');
    }
    return sentences;
}

std::string outlook_of(const AnyWorld& world, const host::MachineInfo& machine) {
    const std::optional<Forecast> next = next_move_of(world, machine.id);
    if (!next) return {};
    return "Left alone: " + machine.states[next->event.to] + " in " +
           host::duration_text(whole_seconds_in(next->ticks, world)) +
           (next->cause ? ", when " + remarks_of(world.game).tell_cause(*next->cause) : "") + '.';
}

std::vector<Way> ways_of(const AnyWorld& world, const host::MachineInfo& machine) {
    const auto fields = host::catalog(world.game).fields;
    const auto state = host::state_of(world, machine);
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
        if (row.since > rules_of(world)) {
            way.remark = "only from rules " + std::to_string(row.since);
        } else if (row.from.has(state) && stands_still(world, machine)) {
            way.verdict = Verdict::Waits;
        } else if (row.from.has(state)) {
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
    // A machine may answer another's deadline, though none of its rows quotes that.
    const std::optional<uint8_t> answering = remarks_of(world.game).answering_machine;
    const std::optional<Forecast> next = answering ? next_move_of(world, *answering) : std::nullopt;
    if (!next || !next->cause) return countdowns;
    const host::MachineInfo& machine = host::catalog(world.game).machines[next->event.source];
    for (Countdown& countdown : countdowns) {
        if (fields[countdown.field].owner == machine.id) {
            if (countdown.ticks > next->ticks) countdown.outcome.clear();
        } else if (countdown.ticks == whole_seconds_in(next->ticks, world) &&
                   !countdown.outcome.empty()) {
            countdown.outcome +=
                ", " + host::capitalised(machine.name) + " → " + machine.states[next->event.to];
        }
    }
    return countdowns;
}

Field as_in(const AnyWorld& world, Field field) {
    field.most = field.most_in(rules_of(world));
    return field;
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
