// The quest's pair of relics, and the ranks that they give (D14).
#pragma once

#include "core/base/geometry.hpp"
#include "core/base/machine.hpp"

namespace menagerie {
namespace dragon {

MENAGERIE_ENUM(RelicsState, Offered, Waiting);
// What a relic strengthens. The relics are a chalice, an ember and a scale.
MENAGERIE_ENUM(Boon, Healing, Fire, Hide);
MENAGERIE_ENUM(Pick, None, First, Second);

// The first of the pair lies at World::relic.
struct Relics {
    RelicsState state;
    Point second;
    Boon first_boon;
    Pick taken;      // set by the game's table, consumed by this one
    uint16_t timer;  // to the next pair
};

// How many relics of each kind have been taken.
struct Ranks {
    uint8_t healing;
    uint8_t fire;
    uint8_t hide;
};

constexpr Boon second_boon(const Relics& relics) {
    return relics.first_boon == Boon::Hide ? Boon::Healing
                                           : static_cast<Boon>(index_of(relics.first_boon) + 1);
}

constexpr Boon boon_taken(const Relics& relics) {
    return relics.taken == Pick::First ? relics.first_boon : second_boon(relics);
}

constexpr uint8_t rank_in(const Ranks& ranks, Boon boon) {
    return boon == Boon::Healing ? ranks.healing : boon == Boon::Fire ? ranks.fire : ranks.hide;
}

struct World;
// The one of the pair that the owner stands at, if any.
Pick relic_in_reach(const World& world);
void lay_pair(World& world);
void step_relics(World& world, Sink& sink);
extern const fsm::Table kRelicsTable;

}  // namespace dragon
}  // namespace menagerie
