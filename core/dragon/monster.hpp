// A monster (D12), which in the quest may be a champion (D15). All four share this one table.
#pragma once

#include "core/arena/course.hpp"
#include "core/base/machine.hpp"

namespace menagerie {
namespace dragon {

MENAGERIE_ENUM(MonsterState, Absent, Roam, Chase, Attack, Die, WindUp, Charge, Dazed);

struct Monster {
    MonsterState state;
    uint8_t health;
    Point at;
    bool faces_left;
    uint8_t wave;  // the one it came with, which sets its strength
    bool seen;     // by the owner
    uint16_t warning_timer;
    uint16_t timer;  // to the end of roaming or fading, or to the next blow
    bool champion;
};

// There is one champion at a time.
struct Champion {
    bool due;        // the next monster of the wave is one
    Course course;   // of the charge that it winds up for or makes
    uint16_t timer;  // until it may wind up again
};

constexpr bool lives(const Monster& monster) {
    return monster.health != 0 && monster.state != MonsterState::Absent &&
           monster.state != MonsterState::Die;
}

uint8_t full_health(const Monster& monster);

struct World;
void step_monster(World& world, Monster& monster, Sink& sink);
void step_monsters(World& world, Sink& sink);
// What a monster does in its state, when its turn to move comes.
void move_monster(World& world, uint8_t slot);
void enter_monster(World& world, Monster& monster);
extern const fsm::Table kMonsterTable;

}  // namespace dragon
}  // namespace menagerie
