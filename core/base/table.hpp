// The parts of a transition table, and the view of one that hosts read. See machine.hpp.
#pragma once

#include "core/base/events.hpp"
#include "core/base/versions.hpp"

namespace menagerie {
namespace fsm {

constexpr uint8_t kMaxStates = 15;
constexpr uint8_t kMaxRows = 255;

// Folds numbers and text into the hash that tells whether two builds have the same tables.
constexpr uint16_t mix(uint16_t hash, uint16_t value) {
    return static_cast<uint16_t>((hash ^ value) * uint32_t{0x9E35} + (hash >> 9));
}
constexpr uint16_t mix_text(uint16_t hash, const char* text) {
    for (; *text != '\0'; ++text) hash = mix(hash, static_cast<uint8_t>(*text));
    return hash;
}

// Tells the states of one enum from those of another, so that a table can refuse the states of
// another machine.
template <class State>
struct Family {
    static constexpr uint16_t kValue = mix_text(0, names_of(State{})) | 2U;
};
constexpr uint16_t kAnyFamily = 0;
constexpr uint16_t kMixedFamilies = 1;

constexpr uint16_t common_family(uint16_t one, uint16_t other) {
    if (one == kAnyFamily) return other;
    return other == kAnyFamily || other == one ? one : kMixedFamilies;
}

// The states that a row leaves from: one state, any_of(...), any_but(...) or kAny.
struct States {
    uint16_t bits;
    uint16_t family;

    constexpr explicit States(uint16_t mask, uint16_t of = kAnyFamily) : bits(mask), family(of) {}
    template <class State, class = decltype(names_of(State{}))>
    constexpr States(State state)
        : bits(static_cast<uint16_t>(1U << index_of(state))), family(Family<State>::kValue) {}

    constexpr bool has(uint8_t state) const { return ((bits >> state) & 1U) != 0; }
    // kAny and any_but() also set the bit above every state.
    constexpr bool is_wildcard() const { return has(kMaxStates); }
};

constexpr States kNone{uint16_t{0}};
constexpr States kAny{uint16_t{0xFFFF}};

constexpr States any_of() { return kNone; }
template <class... Rest>
constexpr States any_of(States first, Rest... rest) {
    const States others = any_of(rest...);
    return States{static_cast<uint16_t>(first.bits | others.bits),
                  common_family(first.family, others.family)};
}
template <class... Excluded>
constexpr States any_but(Excluded... excluded) {
    const States listed = any_of(excluded...);
    return States{static_cast<uint16_t>(~listed.bits), listed.family};
}

// Where a row leads: a state, or kStay to run its action with no transition.
struct Target {
    uint8_t state;
    uint16_t family;

    constexpr explicit Target(uint8_t index) : state(index), family(kAnyFamily) {}
    template <class State, class = decltype(names_of(State{}))>
    constexpr Target(State to) : state(index_of(to)), family(Family<State>::kValue) {}

    constexpr bool stays() const { return state > kMaxStates; }
};

constexpr Target kStay{uint8_t{0xFF}};

struct RowInfo {
    States from;  // exactly the states in which the row is tried
    bool wildcard;
    Target to;
    const char* reason;
    uint8_t since = 1;  // the version of the rules that added it
};

// A console's image never asks a table for its rows, and pointers to them would keep their guards
// and actions from being inlined.
#ifdef MENAGERIE_CONSOLE
constexpr bool kShowsRows = false;
#else
constexpr bool kShowsRows = true;
#endif

// A table without its types, for diagrams, traces, coverage and the inspector. The firmware reads
// its members only as constants, which the linker folds, so no table reaches the chip.
struct Table {
    uint16_t hash;  // of version 1
    uint8_t row_count;
    uint8_t first_state;
    States final_states;
    RowInfo (*row)(uint8_t index);  // this and the next are null unless kShowsRows
    // Whether a row's guard holds now. `slot` says which ghost or monster is meant.
    bool (*guard_holds)(uint8_t index, const void* world, uint8_t slot);
    // For step_machines(), or null.
    bool (*step)(void* world, uint8_t slot, uint8_t id, Sink& sink, void* state) = nullptr;
    // on_enter and on_exit, or null.
    void (*enter)(void* world, uint8_t slot) = nullptr;
    void (*exit)(void* world, uint8_t slot) = nullptr;
    uint16_t hashes[kMaxRulesVersion] = {};  // of each version, from 1
};

}  // namespace fsm
}  // namespace menagerie
