#include "app/catalog/words.hpp"

#include <cctype>
#include <cstdio>

#include "app/text/json.hpp"

namespace menagerie::host {
namespace {

// Events may come from a faulty target, so every number is checked before it is looked up.
std::string name_or_number(const std::vector<std::string>& known, uint8_t index) {
    return index < known.size() ? known[index] : std::to_string(index);
}

std::string machine_name(GameId game, uint8_t id) {
    const auto& machines = catalog(game).machines;
    return id < machines.size() ? machines[id].name : std::to_string(id);
}

std::string state_name(GameId game, uint8_t id, uint8_t state) {
    const auto& machines = catalog(game).machines;
    return id < machines.size() ? name_or_number(machines[id].states, state)
                                : std::to_string(state);
}

// The value of a field that a reason quotes in braces. "self.x" is this machine's own field. An
// unknown name stays as it was written.
std::string quoted_value(const MachineInfo& machine, std::string name, const AnyWorld& world) {
    constexpr std::string_view kSelf = "self";
    if (name.starts_with("self.")) name.replace(0, kSelf.size(), machine.name);
    const Catalog& names = catalog(world.game);
    const auto field = names.find_field(name);
    return field ? show_value(names.fields[*field], value_of(world, *field)) : "{" + name + "}";
}

}  // namespace

std::string with_constants(GameId game, std::string reason) {
    const ConstantList<TunedConstant> constants = catalog(game).facts->constants;
    for (size_t open = 0; (open = reason.find('{', open)) != std::string::npos; ++open) {
        const std::string name = reason.substr(open + 1, reason.find('}', open) - open - 1);
        for (const TunedConstant& constant : std::span(constants.items, constants.count)) {
            if (name == constant.name)
                reason.replace(open, name.size() + 2, std::to_string(constant.value));
        }
    }
    return reason;
}

std::string reason_of(GameId game, uint8_t machine, uint8_t row, const AnyWorld* world,
                      std::string_view placeholder) {
    if (row == kSetRow) return "set";
    const auto& machines = catalog(game).machines;
    if (machine >= machines.size() || row >= machines[machine].table->row_count) {
        return "row " + std::to_string(row);
    }
    const std::string reason = with_constants(game, machines[machine].table->row(row).reason);
    std::string_view rest = reason;
    std::string text;
    for (;;) {
        const size_t open = rest.find('{');
        const size_t close = rest.find('}', open);
        if (close == std::string_view::npos) return text.append(rest);
        text += rest.substr(0, open);
        const std::string name(rest.substr(open + 1, close - open - 1));
        text += world != nullptr ? quoted_value(machines[machine], name, *world)
                                 : std::string(placeholder);
        rest.remove_prefix(close + 1);
    }
}

std::string describe(GameId game, Event event, const AnyWorld* world) {
    if (event.source == kCueSource) return "Sound: " + name_or_number(names<Cue>(), event.what);
    if (event.source == kMessageSource) {
        return capitalised(machine_name(game, event.from)) + " → " +
               capitalised(machine_name(game, event.to)) + ": " +
               name_or_number(catalog(game).messages, event.what);
    }
    const std::string to = state_name(game, event.source, event.to);
    const std::string change = is_transition(event)
                                   ? state_name(game, event.source, event.from) + " → " + to
                                   : "stays " + to;
    return capitalised(machine_name(game, event.source)) + ": " + change + ", " +
           reason_of(game, event.source, event.what, world);
}

bool is_traced(Event event) { return is_transition(event) || event.source == kMessageSource; }

std::string event_json(GameId game, uint64_t tick, Event event, const AnyWorld* world) {
    std::string json = "{\"tick\":" + std::to_string(tick);
    if (event.source == kMessageSource) {
        json += ",\"message\":" + json_string(name_or_number(catalog(game).messages, event.what));
        json += ",\"sender\":" + json_string(machine_name(game, event.from));
        json += ",\"receiver\":" + json_string(machine_name(game, event.to));
    } else {
        json += ",\"machine\":" + json_string(machine_name(game, event.source));
        json += ",\"from\":" + json_string(state_name(game, event.source, event.from));
        json += ",\"to\":" + json_string(state_name(game, event.source, event.to));
        json += ",\"why\":" + json_string(reason_of(game, event.source, event.what, world));
    }
    return json + '}';
}

std::string world_json(uint64_t tick, const AnyWorld& world) {
    std::string json = "{\"tick\":" + std::to_string(tick) +
                       ",\"fingerprint\":" + json_string(fingerprint_text(world)) + ",\"world\":{";
    const auto fields = catalog(world.game).fields;
    for (size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        if (!is_listed(field, world)) continue;
        const std::string value = show_value(field, value_of(world, static_cast<uint8_t>(index)));
        if (!json.ends_with('{')) json += ',';
        json += json_string(field.name) + ':' +
                (field.kind == FieldKind::Named ? json_string(value) : value);
    }
    return json + "}}";
}

std::string fingerprint_text(const AnyWorld& world) { return fingerprint_text(fingerprint(world)); }

std::string fingerprint_text(uint32_t fingerprint) {
    char text[9];
    std::snprintf(text, sizeof text, "%08lx", static_cast<unsigned long>(fingerprint));
    return text;
}

std::string capitalised(std::string text) {
    if (!text.empty()) {
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    }
    return text;
}

}  // namespace menagerie::host
