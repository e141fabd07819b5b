#include "game.hpp"

namespace tally {
namespace {

bool is_three(const World& world) { return world.count >= 3; }
bool counted(const World& world) { return given(world, Deed::Count); }
bool taken_back(const World& world) { return given(world, Deed::TakeBack); }
void add(World& world) { raise(world.count, 1); }
void take(World& world) { lower(world.count, 1); }

using Machine = fsm::Machine<Counter, World>;
// clang-format off
constexpr Machine::Row kRows[] = {
    {Counter::Open, is_three,   Counter::Full, nullptr, "the count is {count}"},
    {Counter::Open, counted,    kStay,         add,     "one was counted"},
    {Counter::Open, taken_back, kStay,         take,    "one was taken back", 2},
};
// clang-format on
extern constexpr Machine kMachine{kRows, Counter::Open, Counter::Full};

}  // namespace

const fsm::Table kCounterTable = Machine::describe<kMachine>();

}  // namespace tally
