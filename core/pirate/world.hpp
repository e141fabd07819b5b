// Pirate and Ghosts: treasure behind a door that opens after twenty ghosts have fallen.
// docs/rules.md has the rules (P1 to P14), and tuning.hpp the numbers.
#pragma once

#include "core/base/basics.hpp"
#include "core/pirate/bullet.hpp"
#include "core/pirate/captain.hpp"
#include "core/pirate/ghost.hpp"
#include "core/pirate/pirate.hpp"
#include "core/pirate/protector.hpp"
#include "core/pirate/spawner.hpp"
#include "core/pirate/tuning.hpp"

namespace menagerie {
namespace pirate {

MENAGERIE_ENUM(GameState, Playing, Won, Lost);

// The machines of version 1, in the order of their fields, and then the voyage's.
enum MachineId : uint8_t {
    kBullet,
    kSpawner,
    kGhost0,
    kPirate = kGhost0 + kGhostCount,
    kProtector,
    kGame,
    kMachineCount
};
constexpr uint8_t kCaptain = kMachineCount;

struct World {
    static constexpr uint8_t kNewestRules = rules_up_to("pirate", 2);

    Basics base;
    GameState game;
    uint8_t kills;  // on this deck
    Pirate pirate;
    Bullet bullet;
    Spawner spawner;
    Protector protector;
    uint16_t millisecond;
    uint16_t seconds;  // played so far; a quicker win is a better one
    Ghost ghosts[kGhostCount];
    uint8_t deck;             // counted from 1 on the voyage
    uint16_t boarding_timer;  // runs while a new deck is made ready
    Outcry outcry;
    Captain captain;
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

constexpr bool has_reached(const World& world, uint8_t deck) {
    return has_rules<2>(world) && world.deck >= deck;
}
constexpr bool is_boarding(const World& world) {
    return has_rules<2>(world) && world.boarding_timer != 0;
}
// Whether the treasure lies behind this deck's door, and not a stair.
constexpr bool is_last_deck(const World& world) {
    return !has_rules<2>(world) || world.deck == kCaptainDeck;
}
// So many open this deck's door, or on the captain's deck bring him out.
constexpr uint8_t kills_needed(const World& world) {
    if (has_reached(world, kCaptainDeck)) return kCaptainDeckKills;
    return has_reached(world, kAmbushDeck) ? kLaterDeckKills : kKillsToOpenDoor;
}
constexpr uint8_t decks_behind(const World& world) {
    return has_reached(world, 1) ? world.deck - 1 : 0;
}
constexpr uint8_t chase_speed(const World& world) {
    return kChaseSpeed + decks_behind(world) * kChaseSpeedPerDeck;
}
constexpr uint8_t contact_damage(const World& world) {
    return kContactDamage + decks_behind(world) * kContactDamagePerDeck;
}
constexpr bool captain_is_out(const World& world) {
    return has_rules<2>(world) && world.captain.state != CaptainState::Absent;
}

MENAGERIE_INLINE void hurt_pirate(World& world, uint8_t damage) {
    lower(world.pirate.health, damage);
    world.pirate.struck = true;
    sound(world, Cue::Hurt);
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
