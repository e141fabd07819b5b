// What the panels say about a world: the ways out of a state, and the countdowns.
// None of it draws.
#pragma once

#include "app/catalog/catalog.hpp"
#include "app/text/result.hpp"

namespace menagerie::app::inspector {

enum class Verdict : uint8_t {
    Fails,      // the guard does not hold
    Wins,       // it is the first that holds
    Outranked,  // it holds, but so does an earlier one
    NotTried,   // the row does not leave the current state, or is of later rules
    Waits,      // its machine stands still
};

struct Way {
    uint8_t row;
    std::string target;  // "→ Heal", or "stay"
    std::string reason;  // with the present values
    Verdict verdict;
    std::optional<uint64_t> due_ticks;  // if the reason quotes a deadline that lies ahead
    std::string remark{};               // what the reason leaves unsaid, if anything
};

// One for each row of the table, in the order in which they are tried.
std::vector<Way> ways_of(const AnyWorld& world, const host::MachineInfo& machine);

// Whether it is nested in a machine that is in none of its states.
bool stands_still(const AnyWorld& world, const host::MachineInfo& machine);

// "It stands still until life is Awake." or "It runs only while…". Empty if it is not nested.
std::string nesting_of(const AnyWorld& world, const host::MachineInfo& machine);

// "Hunger and mood stand still until life is Awake.", for each such group.
std::vector<std::string> standstills_of(const AnyWorld& world);

// "Left alone: Angry in 12 s, when she is starving." Empty where deadlines do not tell.
std::string outlook_of(const AnyWorld& world, const host::MachineInfo& machine);

struct Countdown {
    uint8_t field;
    uint64_t ticks;
    std::string outcome;  // "Hunger → Hungry"; empty if no current state waits for this deadline
};

// The deadlines that are coming nearer, soonest first.
std::vector<Countdown> countdowns_of(const AnyWorld& world);

// The field, with the range that it has in the world's version of the rules.
Field as_in(const AnyWorld& world, Field field);

// "0 to 100".
std::string range_text(const Field& field);
// The number that was typed, or why the field cannot take it.
host::Result<uint32_t> parse_number(const Field& field, std::string_view typed);

}  // namespace menagerie::app::inspector
