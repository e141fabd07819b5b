// The two machines. In each tick, a machine takes the first row whose guard holds.
#include "game.hpp"

namespace kettle {
namespace {

bool told_to_brew(const World& world) { return given(world, Deed::Brew); }
bool told_to_pour(const World& world) { return given(world, Deed::Pour); }
bool hears_whistle(const World& world) { return world.for_cook == Word::Whistle; }
bool smells_burning(const World& world) { return world.for_cook == Word::Spoilt; }
bool cup_is_empty(const World& world) { return world.clock >= world.cook_due; }

void light_stove(World& world) { world.for_pot = Word::Boil; }

void serve_tea(World& world) {
    world.for_pot = Word::Empty;
    world.cook_due = world.clock + kShortSeconds;
    raise(world.cups, 1);
    sound(world, Cue::Relic);
}

void waste_tea(World& world) {
    world.for_pot = Word::Empty;
    world.cups = 0;
    sound(world, Cue::Lose);
}

using CookMachine = fsm::Machine<Cook, World>;
// clang-format off
constexpr CookMachine::Row kCookRows[] = {
    {Cook::Resting, told_to_brew,   Cook::Waiting, light_stove, "it is time for tea"},
    {Cook::Waiting, hears_whistle,  Cook::Ready,   nullptr,     "the pot whistled"},
    {Cook::Waiting, told_to_pour,   Cook::Resting, waste_tea,   "the water was still lukewarm"},
    {Cook::Ready,   smells_burning, Cook::Resting, waste_tea,   "the water boiled away"},
    {Cook::Ready,   told_to_pour,   Cook::Sipping, serve_tea,   "it was poured just in time"},
    {Cook::Sipping, cup_is_empty,   Cook::Resting, nullptr,     "the cup is empty at second {cook.due}"},
};
// clang-format on
extern constexpr CookMachine kCookMachine{kCookRows, Cook::Resting};

bool is_lit(const World& world) { return world.for_pot == Word::Boil; }
bool is_emptied(const World& world) { return world.for_pot == Word::Empty; }
bool time_is_up(const World& world) { return world.clock >= world.pot_due; }

void heat(World& world) {
    world.pot_due =
        world.clock + kShortSeconds + draw_below(world.base.random, kMoreBoilingSeconds);
}

void whistle(World& world) {
    world.for_cook = Word::Whistle;
    world.pot_due = world.clock + kShortSeconds;
    sound(world, Cue::Call);
}

void boil_dry(World& world) { world.for_cook = Word::Spoilt; }

using PotMachine = fsm::Machine<Pot, World>;
// clang-format off
constexpr PotMachine::Row kPotRows[] = {
    {Pot::Cold,          is_lit,     Pot::Heating,   heat,     "the cook lit the stove"},
    {any_but(Pot::Cold), is_emptied, Pot::Cold,      nullptr,  "the cook emptied it"},
    {Pot::Heating,       time_is_up, Pot::Whistling, whistle,  "it boils at second {pot.due}"},
    {Pot::Whistling,     time_is_up, Pot::Cold,      boil_dry, "it is dry at second {pot.due}, after {kShortSeconds} s"},
};
// clang-format on
extern constexpr PotMachine kPotMachine{kPotRows, Pot::Cold};

}  // namespace

const fsm::Table kCookTable = CookMachine::describe<kCookMachine>();
const fsm::Table kPotTable = PotMachine::describe<kPotMachine>();

}  // namespace kettle
