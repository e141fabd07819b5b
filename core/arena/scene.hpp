// What there is to draw of an action game: who stands where, in which pose, and the counters.
#pragma once

#include "core/base/description.hpp"
#include "core/base/geometry.hpp"

namespace menagerie {

// The action games are drawn on a stage this wide and 64 high, with a world's (0, 0) at the origin.
constexpr uint8_t kStageWidth = 112;
constexpr uint8_t kStageOriginX = 4;
constexpr uint8_t kStageOriginY = 6;

MENAGERIE_ENUM(Figure, Relic, Slime, Goblin, Golem, Owner, Dragon, Protector, Ghost, Pirate, Bullet,
               Champion, Captain);

// Actor::flags
constexpr uint8_t kFacesLeft = 1;
constexpr uint8_t kWalking = 2;
constexpr uint8_t kStriking = 4;  // a blow, a bolt or a breath of fire has just gone out
constexpr uint8_t kHealing = 8;   // giving or receiving it
constexpr uint8_t kEating = 16;

struct Actor {
    Figure figure;
    uint8_t machine;  // its id, or kNoMachine
    uint8_t state;    // of that machine; with `flags` it gives the pose
    uint8_t flags;
    uint8_t health;  // 0 to 100
    Point at;        // of its middle, as in the world
};

constexpr uint8_t kMaxActors = 7;

struct ArenaScene {
    uint8_t actor_count;
    Actor actors[kMaxActors];
    uint16_t score;    // the dragon game's score, or the pirate's seconds
    uint8_t progress;  // the wave, or the kills
    uint8_t hunger;    // the dragon's
    Message bubble;    // Hungry is the dragon's; the others are the owner's
    uint8_t foe;       // the machine of the monster under attack, or kNoMachine
    Heading facing;    // the pirate's
};

namespace arena_parts {

// For this long after a blow, its giver is shown striking.
constexpr uint16_t kStrikePoseTicks = 300;

// A game makes sure, with a static_assert, that it never adds more than kMaxActors.
MENAGERIE_ONE_COPY inline Actor& add_actor(ArenaScene& arena, Figure figure, uint8_t machine,
                                           const Point& at) {
    Actor& actor = arena.actors[arena.actor_count++];
    actor.figure = figure;
    actor.machine = machine;
    actor.at = at;
    return actor;
}

template <class Character>
Actor& add_character(ArenaScene& arena, Figure figure, uint8_t machine, const Character& who) {
    Actor& actor = add_actor(arena, figure, machine, who.at);
    actor.state = index_of(who.state);
    actor.health = who.health;
    return actor;
}

constexpr uint8_t when(bool condition, uint8_t flag) { return condition ? flag : 0; }

constexpr bool just_struck(uint16_t timer, uint16_t period) {
    return timer > period - kStrikePoseTicks;
}

}  // namespace arena_parts
}  // namespace menagerie
