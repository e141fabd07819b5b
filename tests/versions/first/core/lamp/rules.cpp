#include "game.hpp"

namespace lamp {
namespace {

bool flipped(const World& world) { return given(world, Deed::Flip); }
bool timed_out(const World& world) { return world.clock >= world.off_at; }

void light(World& world) {
    raise(world.flips, 1);
    world.off_at = world.clock + kLeastSeconds + draw_below(world.base.random, 10);
}

using Machine = fsm::Machine<Bulb, World>;
// clang-format off
constexpr Machine::Row kRows[] = {
    {Bulb::Off,          flipped,   Bulb::On,  light,   "it was switched on"},
    {any_but(Bulb::Off), flipped,   Bulb::Off, nullptr, "it was switched off"},
    {any_but(Bulb::Off), timed_out, Bulb::Off, nullptr, "second {off_at} came, after {kLeastSeconds} s or more"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, Bulb::Off};

}  // namespace

const fsm::Table kBulbTable = Machine::describe<kMachine>();

}  // namespace lamp
