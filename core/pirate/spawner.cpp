#include "core/pirate/game.hpp"

namespace menagerie {
namespace pirate {
namespace {

using S = SpawnerState;
using Machine = fsm::Machine<S, World>;

bool enough_kills(const World& world) { return world.kills >= kKillsToOpenDoor; }
MENAGERIE_INLINE bool deck_is_full(const World& world) {
    for (const Ghost& ghost : world.ghosts) {
        if (!is_present(ghost)) return false;
    }
    return true;
}
bool ghost_missing(const World& world) { return !deck_is_full(world); }
bool call_due(const World& world) {
    return world.spawner.timer == 0 && !world.spawner.calling && !is_boarding(world);
}
bool deck_cleared(const World& world) { return world.kills >= kills_needed(world); }

void call_ghost(World& world) {
    world.spawner.calling = true;
    world.spawner.timer = kSpawnPeriodTicks;
}

void fall_silent(World& world) { world.spawner.calling = false; }

// clang-format off
constexpr Machine::Row kRows[] = {
    {kAny,     enough_kills,  S::Done,  nullptr,     "kills {kills} reached {kKillsToOpenDoor}"},
    {S::Idle,  ghost_missing, S::Spawn, nullptr,     "fewer than {kGhostCount} ghosts live"},
    {S::Spawn, deck_is_full,  S::Idle,  fall_silent, "{kGhostCount} ghosts live"},
    {S::Spawn, call_due,      kStay,    call_ghost,  "it is time to call a ghost"},
    // The voyage's later decks.
    {kAny,     deck_cleared,  S::Done,  fall_silent, "kills {kills} are enough for deck {deck}", 2},
    {S::Done,  is_boarding,   S::Idle,  fall_silent, "the pirate came down to deck {deck}", 2},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Idle, S::Done};

}  // namespace

const fsm::Table kSpawnerTable = Machine::describe<kMachine>();

MENAGERIE_EVERY_TICK void step_spawner(World& world, Sink& sink) {
    count_down(world.spawner.timer);
    Machine::step<kMachine>(world.spawner.state, kSpawner, sink, world);
}

}  // namespace pirate
}  // namespace menagerie
