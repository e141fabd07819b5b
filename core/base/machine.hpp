// The state machine engine. A machine is a constexpr table, expanded at compile time into the
// comparisons that one would write by hand.
//
//     MENAGERIE_ENUM(Door, Closed, Open);
//     using Machine = fsm::Machine<Door, House>;
//     constexpr Machine::Row kRows[] = {
//         {Door::Closed, knocked, Door::Open,   nullptr, "somebody knocked"},
//         {Door::Open,   always,  Door::Closed, nullptr, "the spring pulled"},
//     };
//     extern constexpr Machine kDoor{kRows, Door::Closed};  // avr-g++ 5 wants the `extern`
//     Machine::step<kDoor>(house.door, id, sink, house);
//
// In a step the first row that matches wins. If it leads to the current state, nothing happens.
// Otherwise the order is: report, on_exit, the row's action, the change of state, on_enter. A row
// that stays runs only its action. Then, row or not, `during` runs. kAny and any_but() rows skip
// final states. Guards change and draw nothing.
//
// A machine has at most 15 states and 255 rows. table_faults.hpp lists what does not compile.
#pragma once

#include "core/base/events.hpp"
#include "core/base/flash.hpp"
#include "core/base/table_faults.hpp"

namespace menagerie {
namespace fsm {

template <class... Context>
constexpr bool always(const Context&... /*context*/) {
    return true;
}

// `Member` is for machines that share one table, such as ghosts: guards and actions then take the
// world and the one member that is being stepped.
template <class State, class World, class... Member>
class Machine {
  public:
    using Guard = bool (*)(const World&, const Member&...);
    using Effect = void (*)(World&, Member&...);

    // A row's action, or nullptr.
    struct Act {
        Effect run;
        bool exists;
        constexpr Act(Effect effect) : run(effect), exists(true) {}
        constexpr Act(decltype(nullptr)) : run(nothing), exists(false) {}
    };

    // NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that a row is read
    struct Row {
        States from;
        Guard guard;
        Target to;
        Act action;
        const char* reason;  // may quote fields and constants: "health {health} is below {kLow}"
        uint8_t since = 1;   // the version of the rules that added it
    };

    template <unsigned Count>
    constexpr Machine(const Row (&rows)[Count], State first, States final_states = kNone,
                      Act on_enter = nullptr, Act during = nullptr, Act on_exit = nullptr)
        : rows_(rows),
          count_(Count <= kMaxRows ? Count : 0),
          first_(index_of(first)),
          final_(final_states),
          on_enter_(on_enter),
          during_(during.run),
          on_exit_(on_exit) {}

    // Returns whether a row was taken. `id` names the machine in events.
    template <const Machine& M>
    static MENAGERIE_INLINE bool step(State& state, uint8_t id, Sink& sink, World& world,
                                      Member&... member) {
        constexpr Finding kFound = M.first_mistake();
        static_assert(MistakeInRow<kFound.row, kFound.mistake>::kChecked, "");
        constexpr Effect kDuring = M.during_;
        const Choice choice = choose<M>(Index<0, M.count_>{}, index_of(state), world, member...);
        bool took_row = false;  // avr-g++ would keep the row, to compare it again
        if (choice.row != kNoRow) {
            take<M>(choice, state, sink, world, id, member...);
            took_row = true;
        }
        kDuring(world, member...);
        return took_row;
    }

    // With a `Member`, the world must offer `member_of(world, slot)`.
    template <const Machine& M>
    static constexpr Table describe() noexcept {
        constexpr Finding kFound = M.first_mistake().mistake != Mistake::None
                                       ? M.first_mistake()
                                       : GameChecks<World>::find(M);
        static_assert(MistakeInRow<kFound.row, kFound.mistake>::kChecked, "");
        return {M.hash(1),
                M.count_,
                M.first_,
                M.final_,
                kShowsRows ? row_info<M> : nullptr,
                kShowsRows ? guard_holds<M> : nullptr,
                GameChecks<World>::kStepsTables ? step_untyped<M> : decltype(Table::step){},
                M.on_enter_.exists ? enter_untyped<M> : Hook{},
                M.on_exit_.exists ? exit_untyped<M> : Hook{},
                {M.hash(1), M.hash(2), M.hash(3), M.hash(4), M.hash(5), M.hash(6), M.hash(7),
                 M.hash(8)}};
    }

  private:
    friend struct GameChecks<World>;
    using Hook = void (*)(void* world, uint8_t slot);

    static constexpr const char* state_names() { return names_of(State{}); }
    static constexpr Guard always_guard() { return always; }
    static constexpr uint8_t kNoRow = 0xFF;
    static constexpr uint16_t kEveryState =
        count_of<State>() <= kMaxStates ? (1U << count_of<State>()) - 1 : 0;

    struct Choice {
        uint8_t row;
        uint8_t to;
    };
    template <uint8_t I, uint8_t Count>
    struct Index {};
    template <uint16_t Bits>
    struct Set {};

    static void nothing(World& /*world*/, Member&... /*member*/) {}

    // The states in which a row is tried.
    constexpr States sources(uint8_t row) const {
        const States from = rows_[row].from;
        const uint16_t skipped = from.is_wildcard() ? final_.bits : 0;
        return States{static_cast<uint16_t>(from.bits & kEveryState & ~skipped)};
    }

    // The states, as bits, that the rows of a version can lead to from the first state.
    constexpr uint16_t reachable(uint8_t version) const {
        uint16_t reached = 1U << first_;
        for (uint16_t before = 0; before != reached;) {
            before = reached;
            for (uint8_t row = 0; row < count_; ++row) {
                const Target to = rows_[row].to;
                if (rows_[row].since > version || to.stays()) continue;
                if ((sources(row).bits & reached) != 0) reached |= 1U << to.state;
            }
        }
        return reached;
    }

    constexpr Finding first_mistake() const {
        if (count_of<State>() > kMaxStates) return {Mistake::TooManyStates, 0};
        if (count_ == 0) return {Mistake::TooManyRows, 0};
        constexpr uint16_t kOwn = Family<State>::kValue;
        if (common_family(kOwn, final_.family) != kOwn) return {Mistake::ForeignFinalState, 0};
        for (unsigned row = 0; row < count_; ++row) {
            const uint16_t named = common_family(rows_[row].from.family, rows_[row].to.family);
            if (common_family(kOwn, named) != kOwn) return {Mistake::ForeignState, row + 1};
            if (is_same_function(rows_[row].guard, Guard{})) return {Mistake::NoGuard, row + 1};
        }
        return {reachable(kMaxRulesVersion) == kEveryState ? Mistake::None : Mistake::Unreachable,
                0};
    }

    // A hash of one version of the table: its states, its rows, and the numbers that events give
    // those rows.
    constexpr uint16_t hash(uint8_t version) const {
        if (version > NewestRules<World>::kValue) return 0;
        const uint16_t states = reachable(version);
        uint16_t sum = first_;
        uint8_t state = 0;
        for (const char* letter = state_names(); *letter != '\0'; ++letter) {
            if (*letter == ',' && (states >> ++state) == 0) break;
            sum = mix(sum, static_cast<uint8_t>(*letter));
        }
        uint8_t later_rows = 0;
        for (uint8_t row = 0; row < count_; ++row) {
            if (rows_[row].since > version) {
                ++later_rows;
            } else {
                sum = mix(mix(sum, sources(row).bits & states), rows_[row].to.state) + later_rows;
            }
        }
        return sum;
    }

    // A chain of ==, since the chip has no instruction to shift by a variable amount.
    static constexpr bool among(Set<0> /*set*/, uint8_t /*state*/) { return false; }
    template <uint16_t Bits>
    static MENAGERIE_INLINE bool among(Set<Bits> /*set*/, uint8_t state) {
        constexpr uint8_t kLowest = lowest_bit(Bits);
        return state == kLowest || among(Set<(Bits & (Bits - 1))>{}, state);
    }
    static constexpr uint8_t lowest_bit(uint16_t bits) {
        return (bits & 1U) != 0 ? 0 : 1 + lowest_bit(bits >> 1);
    }

    // Every index into the table is a constant, which keeps the table and its text off the chip.
    template <const Machine& M, uint8_t Count>
    static constexpr Choice choose(Index<Count, Count> /*end*/, uint8_t state,
                                   const World& /*world*/, const Member&... /*member*/) {
        return {kNoRow, state};
    }
    template <const Machine& M, uint8_t I, uint8_t Count>
    static MENAGERIE_INLINE Choice choose(Index<I, Count> /*row*/, uint8_t state,
                                          const World& world, const Member&... member) {
        constexpr bool kWildcard = M.rows_[I].from.is_wildcard();
        constexpr uint16_t kListed = M.sources(I).bits ^ (kWildcard ? kEveryState : 0);
        constexpr Guard kGuard = M.rows_[I].guard;
        constexpr uint8_t kSince = M.rows_[I].since;
        constexpr bool kStays = M.rows_[I].to.stays();
        constexpr uint8_t kTo = M.rows_[I].to.state;
        constexpr bool kMayBeThere = !kStays && M.sources(I).has(kTo);
        if (among(Set<kListed>{}, state) != kWildcard && has_rules<kSince>(world) &&
            kGuard(world, member...)) {
            if (kStays) return {I, state};
            if (kMayBeThere && kTo == state) {
                keep_branch();
                return {kNoRow, state};
            }
            return {I, kTo};
        }
        return choose<M>(Index<I + 1, Count>{}, state, world, member...);
    }

    template <const Machine& M, uint8_t Count>
    static void act(Index<Count, Count> /*end*/, uint8_t /*row*/, World& /*world*/,
                    Member&... /*member*/) {}
    template <const Machine& M, uint8_t I, uint8_t Count>
    static MENAGERIE_INLINE void act(Index<I, Count> /*index*/, uint8_t row, World& world,
                                     Member&... member) {
        constexpr bool kExists =
            M.rows_[I].action.exists && M.rows_[I].since <= NewestRules<World>::kValue;
        constexpr Effect kAction = M.rows_[I].action.run;
        if (kExists && row == I) return kAction(world, member...);
        act<M>(Index<I + 1, Count>{}, row, world, member...);
    }

    template <const Machine& M>
    static MENAGERIE_INLINE void take(Choice choice, State& state, Sink& sink, World& world,
                                      uint8_t id, Member&... member) {
        constexpr Effect kOnEnter = M.on_enter_.run;
        constexpr Effect kOnExit = M.on_exit_.run;
        constexpr bool kExits = M.on_exit_.exists;
        one_copy_for_any(choice.row, choice.to);
        const Event event{id, choice.row, index_of(state), choice.to};
        // A shared table may report several times in a tick, so it saves a call each time.
        sizeof...(Member) == 0 ? emit(sink, event) : sink.report(event);
        if (kExits && choice.to != index_of(state)) kOnExit(world, member...);
        act<M>(Index<0, M.count_>{}, choice.row, world, member...);
        if (choice.to == index_of(state)) return;
        state = static_cast<State>(choice.to);
        kOnEnter(world, member...);
    }

    template <const Machine& M>
    static RowInfo row_info(uint8_t index) {
        const Row& row = M.rows_[index];
        return {M.sources(index), row.from.is_wildcard(), row.to, row.reason, row.since};
    }

    template <const Machine& M>
    static bool guard_holds(uint8_t index, const void* untyped, uint8_t slot) {
        const World& world = *static_cast<const World*>(untyped);
        static_cast<void>(slot);  // unused without a Member
        return M.rows_[index].guard(world, static_cast<const Member&>(member_of(world, slot))...);
    }

    template <class One>
    static One& member_at(World& world, uint8_t slot) {
        return const_cast<One&>(static_cast<const One&>(member_of(world, slot)));
    }

    template <const Machine& M>
    static bool step_untyped(void* untyped, uint8_t slot, uint8_t id, Sink& sink, void* state) {
        World& world = *static_cast<World*>(untyped);
        static_cast<void>(slot);
        return step<M>(*static_cast<State*>(state), id, sink, world,
                       member_at<Member>(world, slot)...);
    }

    template <const Machine& M>
    static void enter_untyped(void* untyped, uint8_t slot) {
        constexpr Effect kOnEnter = M.on_enter_.run;
        World& world = *static_cast<World*>(untyped);
        static_cast<void>(slot);
        kOnEnter(world, member_at<Member>(world, slot)...);
    }

    template <const Machine& M>
    static void exit_untyped(void* untyped, uint8_t slot) {
        constexpr Effect kOnExit = M.on_exit_.run;
        World& world = *static_cast<World*>(untyped);
        static_cast<void>(slot);
        kOnExit(world, member_at<Member>(world, slot)...);
    }

    const Row* rows_;
    uint8_t count_;
    uint8_t first_;
    States final_;
    Act on_enter_;
    Effect during_;
    Act on_exit_;
};

}  // namespace fsm

// The vocabulary of tables.
using fsm::always;
using fsm::any_but;
using fsm::any_of;
using fsm::kAny;
using fsm::kStay;

}  // namespace menagerie
