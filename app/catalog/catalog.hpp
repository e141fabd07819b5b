// The names behind the core's numbers: games, machines, states and fields. Everything here comes
// from the tables and field lists that run, so a new state, row or field appears by itself.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/facts.hpp"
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
    uint8_t since;  // the version of the rules that added it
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
    const GameFacts* facts = nullptr;
    std::vector<std::string> actions{};   // by number, so some are other games'
    std::vector<std::string> messages{};  // by number
    std::vector<uint8_t> options{};       // their fields
    std::string title{};                  // "Pirate and Ghosts"
    std::string help{};                   // a sentence or two
    uint8_t newest_rules = 1;
    bool is_kept = false;     // it lasts from one visit to the next
    bool is_steered = false;  // it reads the buttons, and Fire gives its first action, if any
    bool has_clocks = false;  // it runs on deadlines, so its quiet ticks can be skipped

    std::optional<uint8_t> find_field(std::string_view field_name) const;
};

// For a game that the program lacks, it has no fields, and its number for a name.
const Catalog& catalog(GameId game);

// This program's games, in the order in which it shows them. There is at least one.
std::span<const GameId> games();
// The game's index in games(), which is not its GameId's number.
size_t place_of(GameId game);
std::optional<GameId> find_game(std::string_view name);
std::vector<std::string> game_names();
// At most one game of a program is kept.
std::optional<GameId> kept_game();

// Those of the world's game that its version of the rules has.
std::vector<ActionInfo> actions_of(const AnyWorld& world);
std::span<const MachineInfo> machines_of(const AnyWorld& world);

inline uint8_t state_of(const AnyWorld& world, const MachineInfo& machine) {
    return static_cast<uint8_t>(read_field(world, machine.field));
}

// Whether a game has this action in that version of its rules.
bool has_action(GameId game, Action action, uint8_t rules = kMaxRulesVersion);

// Whether a listing of the world has this field: all of its version's, but for the tick.
bool is_listed(const Field& field, const AnyWorld& world);

// Why a machine, clock or deadline stands still now: the nested field whose parent is in none of
// the states in which it runs. Nothing if it runs.
std::optional<Field> held_by_nesting(const AnyWorld& world, const Field& listed);

// "life is Awake", for a nested machine's field.
std::string nesting_in_words(GameId game, const Field& nested);

// A deadline that lies further ahead than the rules of a kept game ever put one.
std::optional<uint8_t> implausible_field(const AnyWorld& world);

// The machine that a field belongs to: the one whose name begins the field's name, or else its
// declared owner. kNoMachine if there is neither.
uint8_t machine_of_field(GameId game, uint8_t field);

// Any field of the catalog, stored or derived.
uint32_t value_of(const AnyWorld& world, uint8_t field);
// Whether it is the tick or part of the generator, which every game has.
inline bool is_basic(const Field& field) {
    return field.size != 0 && field.offset < sizeof(Basics);
}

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
