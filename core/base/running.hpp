// What follows from a description in each tick: the stepping order, nested machines, mailboxes, and
// the actions on entering and leaving a state. It is all expanded at compile time.
#pragma once

#include "core/base/clocks.hpp"

namespace menagerie {
namespace game_steps {

// A job for ForEach: the mailbox at `Index`.
template <class World, unsigned Index>
struct Deliver {
    // It runs before the receiver's step, to report the message, and again after it with `is_read`,
    // to empty the mailbox.
    static MENAGERIE_INLINE void run(World& world, const uint8_t& receiver, Sink& sink,
                                     const bool& is_read) {
        constexpr Field kBox = description_of<World>().fields[Index];
        constexpr uint8_t kOffset = kBox.offset;
        constexpr uint8_t kSender = kBox.sender;
        constexpr uint8_t kReceiver = kBox.owner;
        uint8_t& message = at<uint8_t>(world, kOffset);
        if (receiver != kReceiver || message == 0) return;
        if (is_read) {
            message = 0;
        } else {
            emit(sink, {kMessageSource, message, kSender, kReceiver});
        }
    }
};

template <class World>
constexpr MachineStep<World> step_at(unsigned place) {
    const GameDescription<World> game = description_of<World>();
    if (game.stepping_order.count == 0) return MachineStep<World>(static_cast<uint8_t>(place));
    return game.stepping_order[place];
}

template <class World>
constexpr Gate gate_at(unsigned place) {
    const GameFacts game = description_of<World>();
    return gate_of(game, game.machine(step_at<World>(place).id));
}

template <class World, unsigned Place>
MENAGERIE_INLINE bool step_one(World& world, Sink& sink) {
    constexpr MachineStep<World> kEntry = step_at<World>(Place);
    constexpr Field kState = description_of<World>().machine(kEntry.id);
    constexpr auto kStep = kEntry.step;
    constexpr bool kHasStep = kEntry.has_step;
    constexpr const fsm::Table* kTable = kState.table;
    constexpr uint8_t kSlot = kState.slot;
    constexpr uint8_t kOffset = kState.offset;
    constexpr uint8_t kSince = kState.first_version;
    constexpr uint8_t kId = kEntry.id;
    if (!has_rules<kSince>(world)) return false;
    const uint8_t id = kId;
    bool is_read = false;
    ForEach<Deliver, World, FieldRole::Mailbox>::run(world, id, sink, is_read);
    const bool took_row =
        kHasStep ? kStep(world, sink)
                 : kTable->step(&world, kSlot, kId, sink, &at<uint8_t>(world, kOffset));
    is_read = true;
    ForEach<Deliver, World, FieldRole::Mailbox>::run(world, id, sink, is_read);
    return took_row;
}

// Steps the machines from `Place` up to `End`.
template <class World, unsigned End>
constexpr bool step_run(Number<End> /*place*/, Number<End> /*end*/, World& /*world*/,
                        Sink& /*sink*/) {
    return false;
}

template <class World, unsigned Place, unsigned End>
MENAGERIE_INLINE bool step_run(Number<Place> /*place*/, Number<End> end, World& world, Sink& sink) {
    const bool took_row = step_one<World, Place>(world, sink);
    return step_run(Number<Place + 1>{}, end, world, sink) | took_row;
}

template <class World>
constexpr unsigned end_of_run(unsigned place, unsigned end) {
    unsigned next = place + 1;
    while (next != end && gate_at<World>(next).is(gate_at<World>(place))) ++next;
    return next;
}

// Steps the machines from `Place` on, a run at a time. A run is a group of neighbours that are
// nested alike, so their parent is tested once for them all.
template <class World, unsigned End>
constexpr bool step_runs(Number<End> /*place*/, Number<End> /*end*/, World& /*world*/,
                         Sink& /*sink*/) {
    return false;
}

template <class World, unsigned Place, unsigned End>
MENAGERIE_INLINE bool step_runs(Number<Place> place, Number<End> end, World& world, Sink& sink) {
    constexpr Gate kGate = gate_at<World>(Place);
    constexpr auto kIsEntering = description_of<World>().is_entering;
    constexpr unsigned kNext = end_of_run<World>(Place, End);
    bool took_row = false;
    if (is_open<kGate.states>(Number<kGate.machine>{}, world) || kIsEntering(world))
        took_row = step_run(place, Number<kNext>{}, world, sink);
    return step_runs(Number<kNext>{}, end, world, sink) | took_row;
}

template <class World>
MENAGERIE_INLINE bool step_all(World& world, Sink& sink) {
    constexpr unsigned kCount = description_of<World>().count_of_role(FieldRole::Machine);
    return step_runs(Number<0>{}, Number<kCount>{}, world, sink);
}

// How many machines from this one on have its table, in slots that follow one another.
constexpr uint8_t machines_alike(const GameFacts& game, unsigned index) {
    const Field first = game.fields[index];
    uint8_t count = 1;
    for (; index + count < game.fields.count; ++count) {
        const Field next = game.fields[index + count];
        if (next.role != FieldRole::Machine || next.slot != first.slot + count ||
            next.table != first.table)
            break;
    }
    return count;
}

// Runs on_enter or on_exit of the machine with an id, for the state that it is in. The first of
// several machines that are alike answers for them all.
template <class World, unsigned Index>
struct Cross {
    static MENAGERIE_INLINE void run(World& world, uint8_t& machines_before, const bool& enters) {
        constexpr GameFacts kGame = description_of<World>();
        constexpr const fsm::Table* kTable = kGame.fields[Index].table;
        constexpr uint8_t kSlot = kGame.fields[Index].slot;
        constexpr uint8_t kCount = machines_alike(kGame, Index);
        constexpr bool kFollows = Index != 0 && kSlot != 0 && machines_alike(kGame, Index - 1) != 1;
        const auto hook = enters ? kTable->enter : kTable->exit;
        if (!kFollows && machines_before < kCount && hook != nullptr)
            hook(&world, kSlot + (kCount == 1 ? 0 : machines_before));
        --machines_before;
    }
};

// A job for ForEach: see begin_machines().
template <class World, unsigned Index>
struct Begin {
    static MENAGERIE_INLINE void run(World& world, const uint8_t& from_version,
                                     const uint8_t& to_version) {
        constexpr Field kState = description_of<World>().fields[Index];
        constexpr const fsm::Table* kTable = kState.table;
        constexpr uint8_t kOffset = kState.offset;
        constexpr uint8_t kSince = kState.first_version;
        if (kTable->first_state != 0 && from_version <= kSince && kSince <= to_version)
            at<uint8_t>(world, kOffset) = kTable->first_state;
    }
};

}  // namespace game_steps

// Steps each machine that does not stand still. Returns whether any took a row.
template <class World>
MENAGERIE_INLINE bool step_machines(World& world, Sink& sink) {
    static_assert(!description_of<World>().steps_by_hand, "this game said that it steps by hand");
    return game_steps::step_all(world, sink);
}

// A game with no clock may count ticks in any way, so it rests only once it is over.
template <class World>
bool step_described(World& world, Sink& sink) {
    constexpr GameDescription<World> kGame = description_of<World>();
    constexpr auto kOutcome = kGame.outcome;
    constexpr bool kMayRest =
        kGame.count_of_role(FieldRole::Clock) != 0 && kGame.controls == GameControls::Menu;
    if (kOutcome(world) != Outcome::Playing) return true;
    wind_clocks(world);
    return !game_steps::step_all(world, sink) && kMayRest;
}

template <class World>
MENAGERIE_ONE_COPY void run_on_enter(World& world, uint8_t machine) {
    const bool enters = true;
    game_steps::ForEach<game_steps::Cross, World, FieldRole::Machine>::run(world, machine, enters);
}

template <class World>
MENAGERIE_INLINE void run_on_exit(World& world, uint8_t machine) {
    const bool enters = false;
    game_steps::ForEach<game_steps::Cross, World, FieldRole::Machine>::run(world, machine, enters);
}

// Puts the machines that these versions added into their first states. They must be zero before.
template <class World>
MENAGERIE_INLINE void begin_machines(World& world, uint8_t from_version, uint8_t to_version) {
    game_steps::ForEach<game_steps::Begin, World, FieldRole::Machine>::run(world, from_version,
                                                                           to_version);
}

}  // namespace menagerie
