#include "core/pirate/game.hpp"

namespace menagerie {
namespace pirate {
namespace {

using S = GhostState;
using Machine = fsm::Machine<S, World, Ghost>;

bool called(const World& world, const Ghost&) {
    return world.spawner.calling && world.spawner.state == SpawnerState::Spawn &&
           world.kills < kKillsToOpenDoor;
}
bool out_of_health(const World&, const Ghost& ghost) { return ghost.health == 0; }
bool was_hit(const World&, const Ghost& ghost) { return ghost.hit; }
bool time_up(const World&, const Ghost& ghost) { return ghost.timer == 0; }
bool pirate_is_safe(const World& world, const Ghost& ghost) {
    return !ghost.hit && in_healing_area(world);
}
bool touches(const World& world, const Ghost& ghost) {
    return distance(ghost.at, world.pirate.at) <= kContactPixels;
}
bool may_strike(const World& world, const Ghost& ghost) {
    return ghost.strike_timer == 0 && touches(world, ghost);
}

// Anywhere on deck; if that is near the pirate, half a deck away instead.
void appear(World& world, Ghost& ghost) {
    constexpr uint16_t kHalfDeck = pixels(kDeckWidthPixels / 2);
    world.spawner.calling = false;
    ghost.health = kFullHealth;
    ghost.at.x = draw_coordinate(world.base.random, kDeckWidthPixels);
    ghost.at.y = draw_coordinate(world.base.random, kFieldHeightPixels);
    if (distance(ghost.at, world.pirate.at) < kSpawnClearancePixels) {
        const uint16_t x = world.pirate.at.x;
        ghost.at.x = x < kHalfDeck ? x + kHalfDeck : x - kHalfDeck;
    }
}

void count_kill(World& world, Ghost&) {
    raise(world.kills, 1);
    sound(world, Cue::Slain);
}

void give_up(World&, Ghost& ghost) { ghost.mending = true; }
void dodge(World&, Ghost& ghost) { ghost.timer = kDodgeTicks; }

void strike(World& world, Ghost& ghost) {
    lower(world.pirate.health, kContactDamage);
    world.pirate.struck = true;
    ghost.strike_timer = kContactPeriodTicks;
    sound(world, Cue::Hurt);
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {S::Absent,                        called,         S::Wander,    appear,     "the spawner called it"},
    {any_but(S::Absent, S::Destroyed), out_of_health,  S::Destroyed, count_kill, "health reached 0"},
    {S::Wander,                        was_hit,        S::Chase,     nullptr,    "the bullet hit it, leaving health {self.health}"},
    {S::Chase,                         pirate_is_safe, S::Wander,    give_up,    "the pirate is in the healing area"},
    {S::Chase,                         was_hit,        kStay,        dodge,      "the bullet hit it again, so it dodges"},
    {S::Chase,                         may_strike,     kStay,        strike,     "it touches the pirate"},
    {S::Destroyed,                     time_up,        S::Absent,    nullptr,    "it vanished"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Absent, fsm::kNone, enter_ghost};

// The way out of the pirate's line of fire, or Still if the ghost is clear of it (P6).
MENAGERIE_INLINE Heading way_out_of_fire(const Pirate& pirate, const Ghost& ghost) {
    const Signs aim = signs_of(pirate.facing);
    const int16_t across = pixel_of(ghost.at.x) - pixel_of(pirate.at.x);
    const int16_t down = pixel_of(ghost.at.y) - pixel_of(pirate.at.y);
    const int16_t beside = static_cast<int16_t>(down * aim.x - across * aim.y);
    if (beside >= kShyPixels || beside <= -kShyPixels) return Heading::Still;
    return turned(pirate.facing, beside >= 0 ? kSharpRight : kSharpLeft);
}

MENAGERIE_ONE_COPY void wander(World& world, Ghost& ghost) {
    const bool sheltered = distance_to_shelter(world) <= kBesideShelterPixels;
    ghost.mending = ghost.mending && sheltered && ghost.health < kFullHealth;
    if (ghost.timer == 0) {
        if (ghost.mending) raise(ghost.health, kBulletDamage, kFullHealth);
        ghost.heading = draw_heading(world.base.random);
        ghost.timer = ghost.mending ? kMendPeriodTicks : kWanderTicks;
    }
    uint8_t speed = kWanderSpeed;
    const Heading way_out = sheltered ? way_out_of_fire(world.pirate, ghost) : Heading::Still;
    if (way_out != Heading::Still) {
        ghost.heading = way_out;
        speed = kShySpeed;
    }
    if (!move(ghost.at, ghost.heading, speed, kDeckWidthPixels)) {
        ghost.heading = heading_to(ghost.at, kPirateStart);
    }
}

// It sidesteps after a hit and then spirals in, so a pirate who never turns is outflanked.
MENAGERIE_ONE_COPY void chase(const World& world, Ghost& ghost, uint8_t slot) {
    const bool dodging = ghost.timer != 0;
    const Bearing pirate = bearing_to(ghost.at, world.pirate.at);
    if (!dodging && pirate.distance <= kContactPixels) return;
    const uint8_t veer = dodging ? kSharpRight : kVeerRight;
    const bool clockwise = ((ghost.health ^ slot) & 1U) != 0;
    ghost.heading = turned(pirate.heading, clockwise ? veer : kDirections - veer);
    move(ghost.at, ghost.heading, dodging ? kDodgeSpeed : kChaseSpeed, kDeckWidthPixels);
}

}  // namespace

const fsm::Table kGhostTable = Machine::describe<kMachine>();

void enter_ghost(World& /*world*/, Ghost& ghost) {
    if (!is_present(ghost)) {
        ghost.health = 0;
        ghost.mending = false;
        ghost.timer = kVanishTicks;
        return;
    }
    if (ghost.health == 0) ghost.health = kFullHealth;
    // It mends on its next turn, which may be three ticks off.
    if (ghost.state == S::Wander) ghost.timer = ghost.mending ? kMendPeriodTicks - kTurns : 0;
    if (ghost.state == S::Chase) ghost.timer = kDodgeTicks;
}

MENAGERIE_EVERY_TICK void step_ghost(World& world, Ghost& ghost, Sink& sink) {
    count_down(ghost.timer);
    count_down(ghost.strike_timer);
    const auto slot = static_cast<uint8_t>(&ghost - world.ghosts);
    Machine::step<kMachine>(ghost.state, kGhost0 + slot, sink, world, ghost);
    ghost.hit = false;
}

void move_ghost(World& world, uint8_t slot) {
    Ghost& ghost = by_address(world.ghosts[slot]);
    if (ghost.state == S::Wander) wander(world, ghost);
    if (ghost.state == S::Chase) chase(world, ghost, slot);
}

}  // namespace pirate
}  // namespace menagerie
