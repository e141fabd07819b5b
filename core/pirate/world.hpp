// Pirate and Ghosts: treasure behind a door that opens after twenty ghosts have fallen.
// docs/rules.md has the rules (P1 to P12), and tuning.hpp the numbers.
#pragma once

#include "core/base/basics.hpp"
#include "core/pirate/bullet.hpp"
#include "core/pirate/ghost.hpp"
#include "core/pirate/pirate.hpp"
#include "core/pirate/protector.hpp"
#include "core/pirate/spawner.hpp"
#include "core/pirate/tuning.hpp"

namespace menagerie {
namespace pirate {

MENAGERIE_ENUM(GameState, Playing, Won, Lost);

// The machines, in the order of their fields.
enum MachineId : uint8_t {
    kBullet,
    kSpawner,
    kGhost0,
    kPirate = kGhost0 + kGhostCount,
    kProtector,
    kGame,
    kMachineCount
};

struct World {
    Basics base;
    GameState game;
    uint8_t kills;
    Pirate pirate;
    Bullet bullet;
    Spawner spawner;
    Protector protector;
    uint16_t millisecond;
    uint16_t seconds;  // played so far; a quicker win is a better one
    Ghost ghosts[kGhostCount];
};

inline const Ghost& member_of(const World& world, uint8_t slot) { return world.ghosts[slot]; }

// In pixels, from the middle of the healing area.
uint8_t distance_to_shelter(const World& world);
inline bool in_healing_area(const World& world) {
    return distance_to_shelter(world) <= kHealingRadiusPixels;
}
constexpr bool door_is_open(const World& world) {
    return world.protector.state == ProtectorState::OpenDoor;
}

// Expects a world that is all zero but for its generator.
void start(World& world);
// Returns whether the game is over, after which only the tick changes.
bool step(World& world, Sink& sink);
// Runs on_enter for the state that a machine is in.
void enter(World& world, uint8_t machine);
extern const fsm::Table kGameTable;

}  // namespace pirate
}  // namespace menagerie
