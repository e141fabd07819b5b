// Going through a described world's fields at compile time, and asking whether one stands still.
#pragma once

#include "core/base/description.hpp"

namespace menagerie {
namespace game_steps {

template <unsigned Value>
struct Number {};

template <class T, class World>
MENAGERIE_INLINE T& at(World& world, uint8_t offset) {
    return *reinterpret_cast<T*>(reinterpret_cast<uint8_t*>(&world) + offset);
}

template <class T, class World>
MENAGERIE_INLINE const T& at(const World& world, uint8_t offset) {
    return *reinterpret_cast<const T*>(reinterpret_cast<const uint8_t*>(&world) + offset);
}

// The state that a field waits on: its owner's, or that of the nearest machine above which matters.
struct Gate {
    uint8_t machine;  // kNoMachine if it never stands still
    uint16_t states;

    constexpr bool is(Gate other) const {
        return machine == other.machine && states == other.states;
    }
};

constexpr Gate gate_of(const GameFacts& game, const Field& field) {
    if (field.owner == kNoMachine) return {kNoMachine, 0};
    if (field.owner_states != fsm::kAny.bits) return {field.owner, field.owner_states};
    return gate_of(game, game.machine(field.owner));
}

constexpr uint8_t lowest_state(uint16_t states) {
    return (states & 1U) != 0 ? 0 : 1 + lowest_state(states >> 1);
}

template <uint16_t States>
MENAGERIE_INLINE bool is_among(uint8_t state) {
    constexpr uint8_t kLowest = lowest_state(States);
    constexpr bool kComeFirst = (States & (States + 1)) == 0;
    constexpr uint8_t kFirstMissing = lowest_state(static_cast<uint16_t>(~States | 0x8000U));
    if ((States & (States - 1)) == 0) return state == kLowest;
    return kComeFirst ? state < kFirstMissing : ((States >> state) & 1U) != 0;
}

template <uint16_t States, class World>
constexpr bool is_open(Number<kNoMachine> /*machine*/, const World& /*world*/) {
    return true;
}

template <uint16_t States, class World, unsigned Machine>
MENAGERIE_INLINE bool is_open(Number<Machine> /*machine*/, const World& world) {
    constexpr GameFacts kGame = description_of<World>();
    constexpr uint8_t kOffset = kGame.machine(Machine).offset;
    constexpr Gate kAbove = gate_of(kGame, kGame.machine(Machine));
    return is_among<States>(at<uint8_t>(world, kOffset)) &&
           is_open<kAbove.states>(Number<kAbove.machine>{}, world);
}

// Whether the field at `Index` moves now.
template <unsigned Index, class World>
MENAGERIE_INLINE bool is_live(const World& world) {
    constexpr GameFacts kGame = description_of<World>();
    constexpr Gate kGate = gate_of(kGame, kGame.fields[Index]);
    constexpr uint8_t kSince = kGame.fields[Index].first_version;
    return has_rules<kSince>(world) && is_open<kGate.states>(Number<kGate.machine>{}, world);
}

// The top of the range of the field at `Index`, in a version of the rules.
template <class World, unsigned Index, uint8_t Version = NewestRules<World>::kValue>
uint32_t top_of(uint8_t rules) {
    constexpr uint32_t kTop = description_of<World>().fields[Index].most_in(Version);
    constexpr uint8_t kBefore = Version == 1 ? 1 : Version - 1;
    return Version == 1 || rules >= Version ? kTop : top_of<World, Index, kBefore>(rules);
}

// Calls Job<World, index>::run(arguments...) for each field that has the role.
template <template <class, unsigned> class Job, class World, FieldRole Role, unsigned Nth = 0,
          bool IsDone =
              Nth == description_of<World>().count_of_role(Role, NewestRules<World>::kValue)>
struct ForEach {
    template <class... Argument>
    static MENAGERIE_INLINE void run(Argument&... argument) {
        Job<World, description_of<World>().index_of_role(Role, Nth)>::run(argument...);
        ForEach<Job, World, Role, Nth + 1>::run(argument...);
    }
};

template <template <class, unsigned> class Job, class World, FieldRole Role, unsigned Nth>
struct ForEach<Job, World, Role, Nth, true> {
    template <class... Argument>
    static MENAGERIE_INLINE void run(Argument&... /*argument*/) {}
};

}  // namespace game_steps
}  // namespace menagerie
