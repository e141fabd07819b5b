// Eva's egg, and the daughter who takes her place (E27).
#include <stddef.h>
#include <string.h>

#include "core/pet/game.hpp"

namespace menagerie {
namespace pet {
namespace {

using S = Egg;
using Machine = fsm::Machine<S, World>;

bool ready(const World& eva) {
    return eva.growth == Growth::Adult && !is_asleep(eva) && is_due(eva, eva.time_to_grow);
}
bool taken(const World& eva) { return given(eva, Care::Egg); }
MENAGERIE_INLINE void celebrate(World& eva) { sound(eva, Cue::Grow); }

// clang-format off
constexpr Machine::Row kRows[] = {
    {S::Unlaid,  ready, S::Offered, celebrate, "she is grown, and clock {clock} reached {time_to_grow}"},
    {S::Offered, taken, S::Unlaid,  nullptr,   "her egg was taken, and her daughter is born"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Unlaid};

// A birth takes no row, so the machines that go back to their first states are reported as set.
MENAGERIE_INLINE void report_first_states(const World& eva, Sink& sink) {
    static_assert(offsetof(World, sleep) - offsetof(World, hunger) == kSleep, "in order of ids");
    for (uint8_t machine = kHunger; machine <= kSleep; ++machine) {
        const uint8_t state = game_steps::at<uint8_t>(eva, offsetof(World, hunger) + machine);
        const uint8_t first = machine == kMood ? index_of(Mood::Content) : 0;
        if (state != first) emit(sink, {machine, kSetRow, state, first});
    }
}

}  // namespace

const fsm::Table kEggTable = Machine::describe<kMachine>();

Temperament legacy(const World& eva) {
    return eva.happiness <= kUnhappyMother ? Temperament::Wary : static_cast<Temperament>(eva.form);
}

MENAGERIE_EVERY_TICK bool step_egg(World& eva, Sink& sink) {
    return is_busy(eva) || Machine::step<kMachine>(eva.egg, kEgg, sink, eva);
}

void hatch(World& eva, Sink& sink) {
    if (!offers_egg(eva)) return;
    Machine::step<kMachine>(eva.egg, kEgg, sink, eva);
    report_first_states(eva, sink);
    const Temperament temperament = legacy(eva);
    raise(eva.generation, 1);
    eva.time_to_hour = is_due(eva, eva.time_to_hour) ? 0 : eva.time_to_hour - eva.clock;
    memset(&game_steps::at<uint8_t>(eva, kOwnBegin), 0, kOwnEnd - kOwnBegin);
    begin_life(eva);
    eva.temperament = temperament;  // her first mood is that of any newborn (E22)
    celebrate(eva);
}

}  // namespace pet
}  // namespace menagerie
