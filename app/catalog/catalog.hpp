// The names behind the core's numbers: games, machines, states and fields. Everything here comes
// from the tables and field lists that run, so a new state, row or field appears by itself.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/field_list.hpp"
#include "core/fields.hpp"

namespace menagerie::host {

struct MachineInfo {
    uint8_t id;        // as in Event::source
    std::string name;  // "ghost0"
    std::string kind;  // "ghost": shared by the machines that share a table
    std::vector<std::string> states;
    const fsm::Table* table;
    uint8_t slot;
    uint8_t field;  // of its state
};

struct ActionInfo {
    Action action;
    std::string name;  // "Feed"
};

struct Catalog {
    GameId game;
    std::string name;               // "pirate"
    std::span<const Field> fields;  // derived ones too
    std::vector<MachineInfo> machines;
    std::string title{};  // "Pirate and Ghosts"
    std::string help{};   // a sentence or two
    uint8_t newest_rules = 1;
    bool is_kept = false;     // it lasts from one visit to the next
    bool is_steered = false;  // it reads the buttons, and Fire gives its first action, if any
    bool has_clocks = false;  // it runs on deadlines, so its quiet ticks can be skipped

    std::optional<uint8_t> find_field(std::string_view field_name) const;
};

const Catalog& catalog(GameId game);

// This program's games, in the order in which it shows them. There is at least one.
std::span<const GameId> games();
// In games(). A GameId's own number is no index.
size_t place_of(GameId game);
// At most one game of a program is kept.
std::optional<GameId> kept_game();

// Those of the world's game that its version of the rules has.
std::vector<ActionInfo> actions_of(const AnyWorld& world);
std::span<const MachineInfo> machines_of(const AnyWorld& world);

inline uint8_t state_of(const AnyWorld& world, const MachineInfo& machine) {
    return static_cast<uint8_t>(read_field(world, machine.field));
}

// Any field of the catalog, stored or derived.
uint32_t value_of(const AnyWorld& world, uint8_t field);
// Whether `set` may change it.
bool is_settable(const Field& field);
// "76", "Angry" or "true".
std::string show_value(const Field& field, uint32_t value);
// Whether a row's guard holds in this world, with no input.
bool guard_holds(const AnyWorld& world, const MachineInfo& machine, uint8_t row);

// The values of a MENAGERIE_ENUM, from the text that names_of() gives.
std::vector<std::string> split_names(std::string_view names);

template <class Enum>
const std::vector<std::string>& names() {
    static const std::vector<std::string> kNames = split_names(names_of(Enum{}));
    return kNames;
}
template <class Enum>
const std::string& name_of(Enum value) {
    return names<Enum>().at(index_of(value));
}

}  // namespace menagerie::host
