#include "game.hpp"

namespace lamp {
namespace {

bool flipped(const World& world) { return given(world, Deed::Flip); }
bool lowered(const World& world) { return given(world, Deed::Lower); }
bool timed_out(const World& world) { return world.clock >= world.off_at; }

void light(World& world) {
    raise(world.flips, 1);
    if (has_rules<2>(world)) raise(world.wear, 1);
    world.off_at = world.clock + kLeastSeconds + draw_below(world.base.random, 10);
}

using Machine = fsm::Machine<Bulb, World>;
// clang-format off
constexpr Machine::Row kRows[] = {
    {Bulb::Off,          flipped,   Bulb::On,  light,   "it was switched on"},
    {any_but(Bulb::Off), flipped,   Bulb::Off, nullptr, "it was switched off"},
    {any_but(Bulb::Off), timed_out, Bulb::Off, nullptr, "second {off_at} came, after {kLeastSeconds} s or more"},
    {Bulb::On,           lowered,   Bulb::Dim, nullptr, "it was lowered", 2},
};
// clang-format on
extern constexpr Machine kMachine{kRows, Bulb::Off};

bool restless(const World& world) { return world.clock >= world.moth_at; }
bool dares(const World& world) { return restless(world) && !world.shaded; }

void rest(World& world) {
    world.moth_at = world.clock + kMothSeconds + draw_below(world.base.random, 3);
}

void count_landing(World& world) {
    if (world.moth == Moth::Circling) raise(world.landings, 1);
}

using MothMachine = fsm::Machine<Moth, World>;
// clang-format off
constexpr MothMachine::Row kMothRows[] = {
    {Moth::Hiding,   dares,    Moth::Circling, nullptr, "it saw the light at second {moth_at}"},
    {Moth::Circling, restless, Moth::Hiding,   nullptr, "it tired at second {moth_at}"},
};
// clang-format on
extern constexpr MothMachine kMothMachine{kMothRows, Moth::Hiding, fsm::kNone,
                                          rest,      nullptr,      count_landing};

}  // namespace

const fsm::Table kBulbTable = Machine::describe<kMachine>();

const fsm::Table kMothTable = MothMachine::describe<kMothMachine>();

void start(World& world) {
    if (has_rules<2>(world)) world.wear = 1;
}

// The flips of its past have worn it too.
void upgrade(World& world, uint8_t version) {
    if (version == 2) raise(world.wear, world.flips);
}

}  // namespace lamp
