#include "game.hpp"

namespace tally {
namespace {

bool adds(const World& world) { return given(world, Deed::AddOne); }
bool gives_up(const World& world) { return given(world, Deed::GiveUp); }
void add(World& world) { raise(world.count, 1); }

using Machine = fsm::Machine<Phase, World>;
constexpr Machine::Row kRows[] = {
    {Phase::Counting, adds, kStay, add, "one was added"},
    {Phase::Counting, gives_up, Phase::Over, nullptr, "the player gave up"},
};
extern constexpr Machine kMachine{kRows, Phase::Counting};

}  // namespace

const fsm::Table kTable = Machine::describe<kMachine>();

}  // namespace tally
