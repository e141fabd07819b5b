// What follows from a description in each tick: nesting, the stepping order, mailboxes, clocks, and
// how far time can be skipped. It is all expanded at compile time.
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
    return (States & (States - 1)) == 0 ? state == kLowest : ((States >> state) & 1U) != 0;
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

template <class World, unsigned Index>
struct Deliver {
    // Once before the receiver's step, and once after it.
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

// Neighbours that are nested alike share one look at their parent.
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

MENAGERIE_ONE_COPY inline void wind(uint32_t& clock, uint32_t seconds, uint32_t last) {
    const uint32_t later = clock + seconds;
    clock = later >= seconds && later < last ? later : last;
}

template <class World, unsigned Index>
struct Wind {
    static MENAGERIE_INLINE void run(World& world, const uint32_t& seconds) {
        constexpr Field kClock = description_of<World>().fields[Index];
        constexpr uint8_t kOffset = kClock.offset;
        constexpr uint32_t kLast = kClock.most;
        if (is_live<Index>(world)) wind(at<uint32_t>(world, kOffset), seconds, kLast);
    }
};

// Shortens `wait` to the time left until the nearest of some deadlines that lies ahead.
template <class World>
MENAGERIE_ONE_COPY void watch(uint32_t& wait, const World& world, const uint8_t* offsets,
                              uint8_t count, uint8_t clock_offset) {
    for (; count != 0; --count, ++offsets) {
        const uint32_t clock = at<uint32_t>(world, clock_offset);
        const uint32_t deadline = at<uint32_t>(world, from_flash(*offsets));
        if (deadline > clock && deadline - clock < wait) wait = deadline - clock;
    }
}

template <unsigned Count>
struct Offsets {
    uint8_t of[Count];
};

// How many deadlines from the one at `index` on have its clock and its gate.
constexpr unsigned deadlines_alike(const GameFacts& game, unsigned index) {
    const Field& first = game.fields[index];
    unsigned count = 1;
    for (; index + count < game.fields.count; ++count) {
        const Field& next = game.fields[index + count];
        if (next.role != FieldRole::Deadline || next.first_version != first.first_version ||
            game.clock_of(next) != game.clock_of(first) ||
            !gate_of(game, next).is(gate_of(game, first)))
            break;
    }
    return count;
}

constexpr bool opens_deadlines(const GameFacts& game, unsigned index) {
    return index == 0 || game.fields[index - 1].role != FieldRole::Deadline ||
           deadlines_alike(game, index - 1) == 1;
}

template <unsigned Count>
constexpr Offsets<Count> offsets_from(const GameFacts& game, unsigned index) {
    Offsets<Count> offsets{};
    for (unsigned next = 0; next < Count; ++next)
        offsets.of[next] = game.fields[index + next].offset;
    return offsets;
}

// The first of several deadlines that are alike watches them all, in one loop.
template <class World, unsigned Index>
struct Watch {
    static MENAGERIE_INLINE void run(const World& world, uint32_t& wait) {
        constexpr GameFacts kGame = description_of<World>();
        constexpr bool kOpens = opens_deadlines(kGame, Index);
        constexpr unsigned kCount = deadlines_alike(kGame, Index);
        constexpr unsigned kClock = kGame.clock_of(kGame.fields[Index]);
        constexpr uint8_t kClockOffset = kGame.fields[kClock].offset;
        static constexpr Offsets<kCount> kOffsets MENAGERIE_FLASH =
            offsets_from<kCount>(description_of<World>(), Index);
        if (!kOpens || !is_live<Index>(world) || !is_live<kClock>(world)) return;
        watch(wait, world, kOffsets.of, kCount, kClockOffset);
    }
};

template <class World,
          bool HasClocks = description_of<World>().count_of_role(FieldRole::Clock) != 0>
struct Clocks {
    static constexpr uint8_t offset_of(FieldRole role) {
        return description_of<World>().fields[description_of<World>().index_of_role(role)].offset;
    }
    static constexpr uint32_t last_second() {
        return description_of<World>()
            .fields[description_of<World>().index_of_role(FieldRole::Clock)]
            .most;
    }

    static MENAGERIE_INLINE bool time_runs(const World& world) {
        constexpr auto kOutcome = description_of<World>().outcome;
        constexpr uint8_t kClock = offset_of(FieldRole::Clock);
        constexpr uint32_t kLast = last_second();
        return kOutcome(world) == Outcome::Playing && at<uint32_t>(world, kClock) < kLast;
    }

    MENAGERIE_ONE_COPY static void pass_seconds(World& world, uint32_t seconds) {
        ForEach<Wind, World, FieldRole::Clock>::run(world, seconds);
    }

    static MENAGERIE_INLINE void tick(World& world) {
        constexpr uint8_t kMillisecond = offset_of(FieldRole::Millisecond);
        uint16_t& millisecond = at<uint16_t>(world, kMillisecond);
        if (!time_runs(world) || ++millisecond != kTicksPerSecond) return;
        millisecond = 0;
        pass_seconds(world, 1);
    }

    static uint32_t quiet_ticks(const World& world) {
        constexpr uint8_t kMillisecond = offset_of(FieldRole::Millisecond);
        constexpr uint8_t kClock = offset_of(FieldRole::Clock);
        constexpr uint32_t kLast = last_second();
        if (!time_runs(world)) return kLongMax;
        constexpr uint32_t kLongestWait = kLongMax / kTicksPerSecond - 1;
        uint32_t wait = kLast - at<uint32_t>(world, kClock);
        if (wait > kLongestWait) wait = kLongestWait;
        ForEach<Watch, World, FieldRole::Deadline>::run(world, wait);
        // The tick that reaches the deadline is not a quiet one.
        return wait * kTicksPerSecond - at<uint16_t>(world, kMillisecond) - 1;
    }

    static void pass_quietly(World& world, uint32_t ticks) {
        constexpr uint8_t kMillisecond = offset_of(FieldRole::Millisecond);
        uint16_t& millisecond = at<uint16_t>(world, kMillisecond);
        ticks += millisecond;
        millisecond = static_cast<uint16_t>(ticks % kTicksPerSecond);
        pass_seconds(world, ticks / kTicksPerSecond);
    }
};

template <class World>
struct Clocks<World, false> {
    static void tick(World& /*world*/) {}
    static uint32_t quiet_ticks(const World& /*world*/) { return kLongMax; }
    static void pass_quietly(World& /*world*/, uint32_t /*ticks*/) {}
};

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

// Moves the game's clocks on by one tick.
template <class World>
MENAGERIE_INLINE void wind_clocks(World& world) {
    game_steps::Clocks<World>::tick(world);
}

// Steps each machine that does not stand still. Returns whether any took a row.
template <class World>
MENAGERIE_INLINE bool step_machines(World& world, Sink& sink) {
    constexpr unsigned kCount = description_of<World>().count_of_role(FieldRole::Machine);
    return game_steps::step_runs(game_steps::Number<0>{}, game_steps::Number<kCount>{}, world,
                                 sink);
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
    return !step_machines(world, sink) && kMayRest;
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
