// A ghost (P4 to P7), and what it learns on the voyage (P14). All four share this one table.
#pragma once

#include "core/base/geometry.hpp"
#include "core/base/machine.hpp"

namespace menagerie {
namespace pirate {

MENAGERIE_ENUM(GhostState, Absent, Wander, Chase, Destroyed, Lurk, Pounce, Flee, Mend, Call, Rally);
MENAGERIE_ENUM(Cry, None, Help);

struct Ghost {
    GhostState state;
    uint8_t health;
    Point at;
    Heading heading;
    bool hit;               // set by the bullet, consumed by the table
    bool mending;           // it gave up a chase, and recovers while the pirate shelters
    uint16_t timer;         // to the next turn or mend, or to the end of a dodge or of vanishing
    uint16_t strike_timer;  // until its touch hurts again
    bool has_fled;          // it flees once in its life
    bool has_called;        // and calls once, unless it has answered a call
    bool heard;             // set by another's message, consumed by the table
};

// A call for help on its way. It reaches each of the other ghosts on that one's turn.
struct Outcry {
    uint8_t caller;  // its slot
    uint8_t turns_left;
};

constexpr bool is_present(const Ghost& ghost) {
    return ghost.state != GhostState::Absent && ghost.state != GhostState::Destroyed;
}

struct World;
void step_ghost(World& world, Ghost& ghost, Sink& sink);
// What a ghost does in its state, when its turn to move comes.
void move_ghost(World& world, uint8_t slot);
void carry_outcry(World& world, Sink& sink);
void enter_ghost(World& world, Ghost& ghost);
extern const fsm::Table kGhostTable;

}  // namespace pirate
}  // namespace menagerie
