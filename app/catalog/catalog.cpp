#include "app/catalog/catalog.hpp"

#include <algorithm>
#include <utility>

#include "app/text/text_file.hpp"

namespace menagerie::host {
namespace {

void add_machine(Catalog& made, uint8_t index) {
    const Field& field = made.fields[index];
    const std::string field_name = field.name;
    const std::string name = field_name.substr(0, field_name.rfind('.'));
    // Machines that share a table are told apart by a number at the end of their names.
    const bool has_twins =
        std::count_if(made.fields.begin(), made.fields.end(),
                      [&](const Field& other) { return other.table == field.table; }) > 1;
    const std::string kind =
        has_twins ? name.substr(0, name.find_last_not_of("0123456789") + 1) : name;
    made.machines.push_back({static_cast<uint8_t>(made.machines.size()), name, kind,
                             split_names(field.names), field.table, field.slot, index,
                             field.first_version});
}

Catalog make_catalog(const GameFacts& facts) {
    Catalog made{static_cast<GameId>(facts.number),
                 facts.name,
                 {facts.fields.items, facts.fields.count},
                 {},
                 &facts};
    for (size_t index = 0; index < made.fields.size(); ++index) {
        const Field& field = made.fields[index];
        if (field.first_version > facts.newest_rules) continue;
        if (field.role == FieldRole::Machine) add_machine(made, static_cast<uint8_t>(index));
        if (field.role == FieldRole::Option) made.options.push_back(static_cast<uint8_t>(index));
    }
    made.actions = split_names(facts.actions.names);
    made.messages = split_names(facts.messages.names);
    made.title = facts.title;
    made.help = facts.help;
    std::replace(made.help.begin(), made.help.end(), '\n', ' ');
    made.newest_rules = facts.newest_rules;
    made.is_kept = facts.is_kept;
    made.is_steered = facts.controls == GameControls::Pad;
    made.has_clocks = !made.is_steered && facts.count_of_role(FieldRole::Clock) != 0;
    return made;
}

}  // namespace

std::optional<uint8_t> Catalog::find_field(std::string_view field_name) const {
    for (size_t index = 0; index < fields.size(); ++index) {
        if (field_name == fields[index].name) return static_cast<uint8_t>(index);
    }
    return std::nullopt;
}

const Catalog& catalog(GameId game) {
    static const GameFacts kNoFacts;
    static const auto kCatalogs = [] {
        std::vector<Catalog> all;
        for (int number = 0; number <= kByteMax; ++number)
            all.push_back({static_cast<GameId>(number), std::to_string(number), {}, {}, &kNoFacts});
        for (uint8_t place = 0; place < listed_game_count(); ++place)
            all[listed_game_facts(place).number] = make_catalog(listed_game_facts(place));
        return all;
    }();
    return kCatalogs[index_of(game)];
}

std::span<const GameId> games() {
    static const auto kGames = [] {
        std::vector<GameId> all(listed_game_count());
        for (size_t place = 0; place < all.size(); ++place)
            all[place] = static_cast<GameId>(listed_game_facts(static_cast<uint8_t>(place)).number);
        return all;
    }();
    return kGames;
}

size_t place_of(GameId game) {
    return std::find(games().begin(), games().end(), game) - games().begin();
}

std::optional<GameId> find_game(std::string_view name) {
    for (const GameId game : games()) {
        if (same_word(name, catalog(game).name)) return game;
    }
    return std::nullopt;
}

std::vector<std::string> game_names() {
    std::vector<std::string> all;
    for (const GameId game : games()) all.push_back(catalog(game).name);
    return all;
}

std::optional<GameId> kept_game() {
    for (const GameId game : games()) {
        if (catalog(game).is_kept) return game;
    }
    return std::nullopt;
}

bool has_action(GameId game, Action action, uint8_t rules) {
    const Catalog& names = catalog(game);
    const Vocabulary& actions = names.facts->actions;
    return index_of(action) >= actions.first &&
           index_of(action) <= actions.last_in(std::min(rules, names.newest_rules));
}

std::vector<ActionInfo> actions_of(const AnyWorld& world) {
    const std::vector<std::string>& known = catalog(world.game).actions;
    std::vector<ActionInfo> actions;
    for (size_t number = 0; number < known.size(); ++number) {
        const auto action = static_cast<Action>(number);
        if (has_action(world.game, action, rules_of(world)))
            actions.push_back({action, known[number]});
    }
    return actions;
}

std::span<const MachineInfo> machines_of(const AnyWorld& world) {
    const std::vector<MachineInfo>& all = catalog(world.game).machines;
    const auto is_there = [&](const MachineInfo& machine) {
        return machine.since <= rules_of(world);
    };
    return {all.data(), static_cast<size_t>(std::count_if(all.begin(), all.end(), is_there))};
}

bool is_listed(const Field& field, const AnyWorld& world) {
    return field.kind != FieldKind::Tick && field.first_version <= rules_of(world);
}

std::optional<Field> held_by_nesting(const AnyWorld& world, const Field& listed) {
    const Catalog& names = catalog(world.game);
    const Field field = names.facts->in_version(listed, rules_of(world));
    if (field.role == FieldRole::Deadline) {
        if (const auto held = held_by_nesting(world, names.fields[names.facts->clock_of(field)]))
            return held;
    }
    if (field.owner == kNoMachine) return std::nullopt;
    const MachineInfo& owner = names.machines[field.owner];
    if (const auto held = held_by_nesting(world, names.fields[owner.field])) return held;
    if (fsm::States{field.owner_states}.has(state_of(world, owner))) return std::nullopt;
    return field;
}

std::string nesting_in_words(GameId game, const Field& nested) {
    const MachineInfo& parent = catalog(game).machines[nested.owner];
    std::string words = parent.name;
    const char* joint = " is ";
    for (size_t state = 0; state < parent.states.size(); ++state) {
        if (fsm::States{nested.owner_states}.has(static_cast<uint8_t>(state)))
            words += std::exchange(joint, " or ") + parent.states[state];
    }
    return words;
}

std::optional<uint8_t> implausible_field(const AnyWorld& world) {
    const std::span<const Field> fields = catalog(world.game).fields;
    for (size_t index = 0; index < fields.size(); ++index) {
        const auto field = static_cast<uint8_t>(index);
        if (fields[field].kind == FieldKind::Deadline && is_listed(fields[field], world) &&
            read_field(world, field) > furthest_deadline_of(world))
            return field;
    }
    return std::nullopt;
}

uint8_t machine_of_field(GameId game, uint8_t field) {
    const Catalog& names = catalog(game);
    const std::string_view name = names.fields[field].name;
    for (const MachineInfo& machine : names.machines) {
        if (machine.field == field || name.substr(0, name.find_first_of("._")) == machine.name)
            return machine.id;
    }
    return names.fields[field].owner;
}

uint32_t value_of(const AnyWorld& world, uint8_t field) {
    const Field& info = catalog(world.game).fields[field];
    return info.derive != nullptr ? info.derive(&world) : read_field(world, field);
}

bool is_settable(const Field& field) { return field.size != 0 && field.kind != FieldKind::Tick; }

std::string show_value(const Field& field, uint32_t value) {
    if (value <= field.most) {
        if (field.kind == FieldKind::Flag) return value != 0 ? "true" : "false";
        if (field.kind == FieldKind::Named) return split_names(field.names)[value];
    }
    return std::to_string(value);
}

bool guard_holds(const AnyWorld& world, const MachineInfo& machine, uint8_t row) {
    return machine.table->row(row).since <= rules_of(world) &&
           machine.table->guard_holds(row, &world, machine.slot);
}

std::vector<std::string> split_names(std::string_view names) {
    std::vector<std::string> split(1);
    for (const char letter : names) {
        if (letter == ',') {
            split.emplace_back();
        } else if (letter != ' ') {
            split.back() += letter;
        }
    }
    return split;
}

}  // namespace menagerie::host
