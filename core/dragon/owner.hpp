// The cleric, who owns the dragon and supplies its food and healing (D1 to D6, D11, D13).
#pragma once

#include "core/base/geometry.hpp"
#include "core/base/machine.hpp"

namespace menagerie {
namespace dragon {

MENAGERIE_ENUM(OwnerState, Move, Feed, StandBy, Heal, Fight, Die);

struct Owner {
    OwnerState state;
    uint8_t health;
    Point at;
    bool faces_left;
    Heading heading;
    bool sees_monster;
    uint8_t foe;  // the slot of the monster to fight, kept for as long as that one is in sight
    bool asked_for_food;  // the dragon's Hungry is unanswered
    Message outbox;
    uint16_t timer;  // to the next heal, bolt or turn, or to the end of the meal
};

struct World;
void step_owner(World& world, Sink& sink);
void enter_owner(World& world);
extern const fsm::Table kOwnerTable;

}  // namespace dragon
}  // namespace menagerie
