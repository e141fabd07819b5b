// The mistakes in a table that do not compile, in plain words. The compiler's "In instantiation of
// MistakeInRow<N>" names the row, counted from 1.
#pragma once

#include "core/base/table.hpp"

namespace menagerie {
namespace fsm {

enum class Mistake : uint8_t {
    None,
    TooManyStates,
    TooManyRows,
    NoGuard,
    ForeignState,
    ForeignFinalState,
    Unreachable,
    // Only a table of a described game is checked for these.
    NeverWins,
    ActionNeverRuns,
    UnknownQuote,
    UnknownVersion,
    StateTooEarly,
};

struct Finding {
    Mistake mistake;
    unsigned row;  // from 1; 0 for the whole table
};

template <unsigned Row, Mistake M>
struct MistakeInRow {
    static_assert(M != Mistake::TooManyStates, "this machine has too many states: the limit is 15");
    static_assert(M != Mistake::TooManyRows, "this table has too many rows: the limit is 255");
    static_assert(M != Mistake::NoGuard,
                  "a row has nullptr for its guard: write `always` for one that always holds");
    static_assert(M != Mistake::ForeignState, "a row names a state of another machine");
    static_assert(M != Mistake::ForeignFinalState, "a final state belongs to another machine");
    static_assert(M != Mistake::Unreachable, "a state is unreachable: no row leads to it");
    static_assert(M != Mistake::NeverWins,
                  "a row can never win: in each of its states an earlier row has the same guard, "
                  "or `always`");
    static_assert(M != Mistake::ActionNeverRuns,
                  "a row that leads to its own state never runs its action: lead it to kStay");
    static_assert(M != Mistake::UnknownQuote,
                  "a reason quotes a {name} that is neither a field nor a listed constant");
    static_assert(M != Mistake::UnknownVersion, "a row's version of the rules must be from 1 to 8");
    static_assert(M != Mistake::StateTooEarly,
                  "a later version adds a state: list it last, and give the machine's field "
                  ".until(VERSION, LAST_STATE) for the version before");
    static constexpr bool kChecked = true;
};

// Whether two functions are known to be one. GCC calls the comparison of two that differ no
// constant if either is inline. avr-g++ 5 cannot even ask, and leaves these checks to the hosts.
template <class Function>
constexpr bool is_same_function(Function one, Function other) {
#if defined(__clang__) || __GNUC__ >= 9
    return __builtin_constant_p(one == other) ? one == other : false;
#elif defined(__GNUC__)
    return static_cast<void>(one), static_cast<void>(other), false;
#else
    return one == other;
#endif
}

// description_checks.hpp has the checks for a world that has a description.
template <class World, class = void>
struct GameChecks {
    static constexpr bool kStepsTables = false;

    template <class Machine>
    static constexpr Finding find(const Machine& /*machine*/) {
        return {Mistake::None, 0};
    }
};

}  // namespace fsm
}  // namespace menagerie
