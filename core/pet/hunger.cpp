// Eva's hunger (E11, E12).
#include "core/pet/game.hpp"

namespace menagerie {
namespace pet {
namespace {

using S = Hunger;
using Machine = fsm::Machine<S, World>;

bool meal_time(const World& eva) { return is_due(eva, eva.time_to_hungry); }
bool fed_full(const World& eva) { return eva.hunger_level == 0; }
bool left_unfed(const World& eva) { return is_due(eva, eva.time_to_starve); }
bool starved_long(const World& eva) { return is_due(eva, eva.time_to_weaken); }

void weaken(World& eva) {
    lower(eva.health, 1);
    schedule(eva, Until::Weaken);
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {kAny,        is_waking,    S::Full,     nullptr,     "medicine woke her"},
    {S::Full,     meal_time,    S::Hungry,   nullptr,     "clock {clock} reached her meal time {time_to_hungry}"},
    {S::Hungry,   fed_full,     S::Full,     reward_care, "she ate her last portion in time"},
    {S::Hungry,   left_unfed,   S::Starving, nullptr,     "clock {clock} reached her starving time {time_to_starve}"},
    {S::Starving, fed_full,     S::Full,     nullptr,     "she ate her last portion"},
    {S::Starving, starved_long, kStay,       weaken,      "starving costs health at clock {time_to_weaken}"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Full, fsm::kNone, enter_hunger};

}  // namespace

const fsm::Table kHungerTable = Machine::describe<kMachine>();

MENAGERIE_ONE_COPY void draw_hunger_clocks(World& eva, Until hungry) {
    const DicePair dice = draw_dice(eva.base.random);
    schedule(eva, hungry, dice.first);
    schedule(eva, Until::Starve, dice.second);
}

void enter_hunger(World& eva) {
    if (eva.hunger == S::Full) {
        eva.hunger_level = 0;
        if (!is_drawn_in_vain(eva)) draw_hunger_clocks(eva, Until::Hungry);
        return;
    }
    if (eva.hunger_level == 0) eva.hunger_level = 1 + draw_below(eva.base.random, kMostPortions);
    sound(eva, Cue::Call);
    if (eva.hunger == S::Starving) {
        raise(eva.neglect, 1);
        schedule(eva, Until::Weaken, complain(eva));
    }
}

MENAGERIE_EVERY_TICK bool step_hunger(World& eva, Sink& sink) {
    if (given(eva, Care::Feed)) lower(eva.hunger_level, 1);
    return Machine::step<kMachine>(eva.hunger, kHunger, sink, eva);
}

}  // namespace pet
}  // namespace menagerie
