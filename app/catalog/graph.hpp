// A machine's diagram, drawn from the table that runs.
#pragma once

#include <string>

#include "app/catalog/catalog.hpp"
#include "app/text/result.hpp"

namespace menagerie::host {

struct MachineRef {
    GameId game;
    const MachineInfo* machine;
};

// One for each table: "mood", "ghost", and "GAME.game" where two games use one name.
std::vector<std::string> diagram_names();

// Takes those names, a slot's name such as "ghost2", or either after "GAME.".
Result<MachineRef> find_machine(std::string_view name);

// Rows that are tried in any state are drawn once, from a node of their own.
inline constexpr uint8_t kAnyState = 0xFF;

// All the rows between two states share one arrow. Rows that stay make a loop.
struct Arrow {
    uint8_t from;  // a state, or kAnyState
    uint8_t to;
    std::vector<uint8_t> rows;
};

std::vector<Arrow> arrows_of(const MachineInfo& machine);
// "2, 7": the arrow's rows, counted from 1 in the order in which they are tried.
std::string row_numbers(const Arrow& arrow);

enum class Labels : uint8_t {
    Reasons,
    Numbers,  // for the inspector, which lists the reasons beside the diagram
};

// Nodes have the id "sN" for state N, and arrows "aN" for arrows_of()[N].
std::string to_dot(MachineRef ref, Labels labels = Labels::Reasons);
std::string to_mermaid(MachineRef ref);

// A later version of the rules may add a way out of a state that was final.
bool is_final(const MachineInfo& machine, uint8_t state, uint8_t rules = kMaxRulesVersion);

}  // namespace menagerie::host
