// Cleric and Dragon: two characters who depend on each other and talk by messages, against waves
// of monsters. docs/rules.md has the rules (D1 to D15), and tuning.hpp the numbers.
#pragma once

#include "core/base/basics.hpp"
#include "core/dragon/dragon.hpp"
#include "core/dragon/monster.hpp"
#include "core/dragon/owner.hpp"
#include "core/dragon/relics.hpp"
#include "core/dragon/tuning.hpp"

namespace menagerie {
namespace dragon {

MENAGERIE_ENUM(GameState, Playing, Over);

// The machines of version 1, in the order of their fields, and then the quest's.
enum MachineId : uint8_t { kMonster0, kOwner = kMonsterCount, kDragon, kGame, kMachineCount };
constexpr uint8_t kRelics = kMachineCount;

struct World {
    static constexpr uint8_t kNewestRules = rules_up_to("dragon", 2);

    Basics base;
    GameState game;
    Owner owner;
    Dragon dragon;
    uint16_t score;
    Point relic;
    uint8_t wave;
    uint8_t arrivals;  // monsters of this wave that are yet to appear
    uint16_t arrival_timer;
    uint16_t wave_timer;
    Message bubble;  // the latest message, shown while `bubble_timer` runs
    uint16_t bubble_timer;
    Monster monsters[kMonsterCount];
    Relics relics;
    Ranks ranks;
    Champion champion;
};

inline const Monster& member_of(const World& world, uint8_t slot) { return world.monsters[slot]; }

constexpr bool dragon_lives(const World& world) {
    return world.dragon.health != 0 && world.dragon.state != DragonState::Die;
}

MENAGERIE_ONE_COPY inline Monster& foe_of(World& world) { return world.monsters[world.owner.foe]; }
// The monster that winds up or charges, or null. While there is one, the player may steer.
const Monster* charger_in(const World& world);
void add_score(World& world, uint8_t points);

// Expects a world that is all zero but for its generator.
void start(World& world);
// Returns whether the game is over, after which only the tick changes.
bool step(World& world, Sink& sink);
// Runs on_enter for the state that a machine is in.
void enter(World& world, uint8_t machine);
extern const fsm::Table kGameTable;

}  // namespace dragon
}  // namespace menagerie
