// Eva's growing up (E20).
#include "core/pet/game.hpp"

namespace menagerie {
namespace pet {
namespace {

using S = Growth;
using Machine = fsm::Machine<S, World>;

bool old_enough(const World& eva) { return is_due(eva, eva.time_to_grow); }
void celebrate(World& eva) { sound(eva, Cue::Grow); }

Form form_earned(const World& eva) {
    if (eva.neglect >= kScruffyLeastNeglect) return Form::Scruffy;
    const bool doted_on =
        eva.neglect <= kRadiantMostNeglect && eva.happiness >= kRadiantLeastHappiness;
    return doted_on ? Form::Radiant : Form::Cosy;
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {S::Baby,  old_enough, S::Child, celebrate, "clock {clock} reached her birthday {time_to_grow}"},
    {S::Child, old_enough, S::Adult, celebrate, "clock {clock} reached her birthday {time_to_grow}"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Baby, S::Adult, enter_growth};

}  // namespace

const fsm::Table kGrowthTable = Machine::describe<kMachine>();

void enter_growth(World& eva) {
    if (eva.growth == S::Adult) {
        eva.form = form_earned(eva);
    } else {
        eva.form = Form::None;
        eva.time_to_grow = draw_time(eva, eva.growth == S::Baby ? Until::Child : Until::Adult);
    }
}

MENAGERIE_EVERY_TICK bool step_growth(World& eva, Sink& sink) {
    return Machine::step<kMachine>(eva.growth, kGrowth, sink, eva);
}

}  // namespace pet
}  // namespace menagerie
