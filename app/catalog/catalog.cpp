#include "app/catalog/catalog.hpp"

#include <array>

#include "core/dragon/fields.hpp"
#include "core/pet/fields.hpp"
#include "core/pirate/fields.hpp"

namespace menagerie::host {
namespace {

Catalog make_catalog(GameId game, std::string name, std::span<const Field> fields) {
    Catalog made{game, std::move(name), fields, {}};
    for (uint8_t id = 0; id < machine_count(game); ++id) {
        const Field& field = fields[id];
        const std::string field_name = field.name;
        const std::string machine = field_name.substr(0, field_name.find('.'));
        const std::string kind = machine.substr(0, machine.find_first_of("0123456789"));
        made.machines.push_back(
            {id, machine, kind, split_names(field.names), field.table, field.slot, id});
    }
    made.title = made.name;
    made.is_kept = made.has_clocks = game == GameId::Pet;
    made.is_steered = !made.is_kept;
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
    static const std::array kCatalogs = {make_catalog(GameId::Pet, "pet", pet::kFields),
                                         make_catalog(GameId::Dragon, "dragon", dragon::kFields),
                                         make_catalog(GameId::Pirate, "pirate", pirate::kFields)};
    return kCatalogs.at(index_of(game));
}

std::span<const GameId> games() {
    static constexpr GameId kGames[] = {GameId::Pet, GameId::Dragon, GameId::Pirate};
    return kGames;
}

size_t place_of(GameId game) { return index_of(game); }

std::optional<GameId> kept_game() { return GameId::Pet; }

std::vector<ActionInfo> actions_of(const AnyWorld& world) {
    std::vector<ActionInfo> actions;
    for (uint8_t code = 1; code < count_of<Action>(); ++code) {
        const auto action = static_cast<Action>(code);
        if (world.game == (action == Action::Summon ? GameId::Dragon : GameId::Pet))
            actions.push_back({action, name_of(action)});
    }
    return actions;
}

std::span<const MachineInfo> machines_of(const AnyWorld& world) {
    return catalog(world.game).machines;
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
    return machine.table->guard_holds(row, &world, machine.slot);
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
