// How a game lists its fields: name, member and range, once. Serialising, JSON, `set`, validation
// and diffs all follow from the list. Each game's list is in its fields.hpp.
//
// The order is that of saves: the stored fields of version 1, those of each later version, and
// then the derived ones. A machine's id is its place among the machines of the list.
//
// A world holds at most 160 stored bytes. A range begins at 15 at most, and that of a four-byte
// field ends just below a multiple of 65,536.
#pragma once

#include <stddef.h>

#include "core/base/basics.hpp"
#include "core/base/table.hpp"

namespace menagerie {

enum class FieldKind : uint8_t {
    Number,
    Flag,
    Named,         // an enum; `names` has its values
    Deadline,      // a value of the game's first clock
    MoodDeadline,  // a value of another clock
    Tick,          // stored, but shown apart from the world and never set
};

// What the engine does with a field, beside storing it.
// Rewards is a byte of a kept game, which counts up whenever the player does well in another.
// clang-format off
enum class FieldRole : uint8_t {
    None, Machine, Option, Clock, Millisecond, Deadline, Mailbox, Rewards
};
// clang-format on

// In place of a machine's id.
constexpr uint8_t kNoMachine = 0xFF;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): its order is public
struct Field {
    const char* name;
    FieldKind kind;
    uint8_t offset;
    uint8_t size;  // 1, 2 or 4 bytes; 0 for a derived field, which is read-only
    uint32_t least;
    uint32_t most;
    const char* names;
    const fsm::Table* table;  // for a machine's state
    uint8_t slot;             // which of the machines that share that table
    uint32_t (*derive)(const void* world);
    FieldRole role = FieldRole::None;
    uint8_t first_version = 1;
    EarlierTops earlier{};
    // It stands still whenever this machine does, or is in none of these states.
    uint8_t owner = kNoMachine;
    uint16_t owner_states = fsm::kAny.bits;
    const char* clock = "";       // a deadline's; empty for the game's first
    uint8_t sender = kNoMachine;  // a mailbox's
    uint8_t usual = 0;            // an option's value where none is chosen

    // This version of the rules added it.
    constexpr Field since(uint8_t version) const {
        Field field = *this;
        field.first_version = version;
        return field;
    }

    // Up to this version of the rules, its range ended at `top`.
    template <class Value>
    constexpr Field until(uint8_t version, Value top) const {
        Field field = *this;
        field.earlier.set(version, static_cast<uint32_t>(top));
        return field;
    }

    // This machine runs only within those states of another. Outside them it keeps its state.
    constexpr Field within(uint8_t parent, fsm::States states) const {
        Field field = *this;
        field.owner = parent;
        field.owner_states = states.bits;
        return field;
    }

    // This clock or deadline is a machine's, and stands still when the machine does.
    constexpr Field of(uint8_t machine) const { return within(machine, fsm::kAny); }

    // The player chooses this flag, name or small number at the start, and a recording's header
    // holds it.
    constexpr Field as_option(uint8_t usual_value = 0) const {
        Field field = as(FieldRole::Option);
        field.usual = usual_value;
        return field;
    }

    // A Setup stores an option as its distance above the usual value, wrapping round at the top of
    // the range. So 0 always means the usual value.
    constexpr uint8_t option_for(uint8_t value) const {
        return static_cast<uint8_t>((value + most + 1 - usual) % (most + 1));
    }
    constexpr uint8_t value_for(uint8_t option) const {
        return static_cast<uint8_t>((option + usual) % (most + 1));
    }

    constexpr Field as(FieldRole new_role) const {
        Field field = *this;
        field.role = new_role;
        return field;
    }

    constexpr uint32_t most_in(uint8_t version) const { return earlier.in(version, most); }
};

template <unsigned Count>
struct FieldArray {
    Field of[Count];
};

template <unsigned All>
constexpr unsigned count_first_fields(const Field (&all)[All]) {
    unsigned count = 0;
    for (unsigned at = 0; at < All; ++at) count += all[at].first_version == 1 ? 1 : 0;
    return count;
}

// A list of fields as it was in version 1.
template <unsigned Count, unsigned All>
constexpr FieldArray<Count> first_fields(const Field (&all)[All]) {
    FieldArray<Count> first{};
    for (unsigned at = 0, next = 0; at < All; ++at) {
        Field field = all[at];
        field.most = field.most_in(1);
        if (field.first_version == 1) first.of[next++] = field;
    }
    return first;
}

namespace field {

template <class T>
struct Place {
    size_t offset;
};

template <class T>
constexpr Field make(const char* name, FieldKind kind, Place<T> at, uint32_t least, uint32_t most,
                     const char* names = nullptr, const fsm::Table* table = nullptr,
                     uint8_t slot = 0) {
    return {name, kind,   static_cast<uint8_t>(at.offset), sizeof(T), least, most, names, table,
            slot, nullptr};
}

template <class T>
constexpr Field number(const char* name, Place<T> at, uint32_t least, uint32_t most) {
    return make(name, FieldKind::Number, at, least, most);
}
constexpr Field flag(const char* name, Place<bool> at) {
    return make(name, FieldKind::Flag, at, 0, 1);
}
template <class Enum>
constexpr Field named(const char* name, Place<Enum> at, uint8_t count = count_of<Enum>()) {
    return make(name, FieldKind::Named, at, 0, count - 1, names_of(Enum{}));
}
template <class State>
constexpr Field machine(const char* name, Place<State> at, const fsm::Table* table,
                        uint8_t slot = 0) {
    return make(name, FieldKind::Named, at, 0, count_of<State>() - 1, names_of(State{}), table,
                slot)
        .as(FieldRole::Machine);
}

// Whole seconds, which stop at `last`. When the game's first clock stops, all of them do.
constexpr Field clock(const char* name, Place<uint32_t> at, uint32_t last = 0xEFFFFFFF) {
    return number(name, at, 0, last).as(FieldRole::Clock);
}

// The part of a second that all clocks share. A game with clocks has one.
constexpr Field millisecond(const char* name, Place<uint16_t> at) {
    return number(name, at, 0, kTicksPerSecond - 1).as(FieldRole::Millisecond);
}

// A value of a clock at which something happens. Skipping stops for it, and the inspector counts
// down to it. kLongMax means never.
constexpr Field deadline(const char* name, Place<uint32_t> at, const char* clock = "") {
    Field made =
        make(name, *clock == '\0' ? FieldKind::Deadline : FieldKind::MoodDeadline, at, 0, kLongMax);
    made.clock = clock;
    return made.as(FieldRole::Deadline);
}

// Holds a message until the receiver's next step, in which its guards can read it. Write to it in
// a row's action, on_enter or on_exit. The enum of messages begins with None.
template <class Enum>
constexpr Field mailbox(const char* name, Place<Enum> at, uint8_t sender, uint8_t receiver) {
    Field made = named(name, at).of(receiver);
    made.sender = sender;
    return made.as(FieldRole::Mailbox);
}
constexpr Field whole(const char* name, FieldKind kind, Place<uint32_t> at) {
    const Field made = make(name, kind, at, 0, kLongMax);
    return kind == FieldKind::Deadline ? made.as(FieldRole::Deadline) : made;
}

template <class World, class T, T (*Derive)(const World&)>
uint32_t call(const void* world) {
    return Derive(*static_cast<const World*>(world));
}
template <class World, class T, T (*Derive)(const World&)>
constexpr Field derived(const char* name, FieldKind kind, uint32_t most) {
    return {name, kind, 0, 0, 0, most, nullptr, nullptr, 0, call<World, T, Derive>};
}

}  // namespace field
}  // namespace menagerie

// The place and type of a member of the `World` in scope.
#define MENAGERIE_AT(member) \
    ::menagerie::field::Place<decltype(World{}.member)> { offsetof(World, member) }

#define MENAGERIE_BASIC_FIELDS                                                    \
    field::whole("tick.low", FieldKind::Tick, MENAGERIE_AT(base.tick.low)),       \
        field::whole("tick.high", FieldKind::Tick, MENAGERIE_AT(base.tick.high)), \
        field::number("random.a", MENAGERIE_AT(base.random.a), 0, kWordMax),      \
        field::number("random.b", MENAGERIE_AT(base.random.b), 0, kWordMax),      \
        field::number("random.c", MENAGERIE_AT(base.random.c), 0, kWordMax),      \
        field::number("random.counter", MENAGERIE_AT(base.random.counter), 0, kWordMax)
