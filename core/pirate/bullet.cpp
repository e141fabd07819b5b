#include "core/pirate/game.hpp"

namespace menagerie {
namespace pirate {
namespace {

using S = BulletState;
using Machine = fsm::Machine<S, World>;

// The slot of the first ghost that the bullet touches, or kGhostCount. The bullet flies a tenth of
// a pixel in a tick, so it cannot pass through one.
MENAGERIE_ONE_COPY uint8_t ghost_touched(const World& world) {
    uint8_t slot = 0;
    for (const Ghost& ghost : world.ghosts) {
        if (is_present(ghost) && distance(ghost.at, world.bullet.at) <= kBulletReachPixels) break;
        ++slot;
    }
    return slot;
}

bool fire_pressed(const World& world) { return holds(world.base.input, Button::Fire); }
bool touches_ghost(const World& world) { return ghost_touched(world) != kGhostCount; }
bool at_edge(const World& world) { return world.bullet.at_edge; }
bool burnt_out(const World& world) { return world.bullet.timer == 0; }
bool touches_captain(const World& world) {
    return is_present(world.captain) &&
           distance(world.captain.at, world.bullet.at) <= kCaptainPixels;
}
bool finds_captain_winded(const World& world) {
    return world.captain.state == CaptainState::Winded && touches_captain(world);
}

void wound_captain(World& world) {
    lower(world.captain.health, kCaptainWound);
    sound(world, Cue::Hit);
}
void glance_off(World& world) { sound(world, Cue::Clank); }

void wound(World& world) {
    Ghost& ghost = by_address(world.ghosts[ghost_touched(world)]);
    lower(ghost.health, kBulletDamage);
    ghost.hit = true;
    sound(world, Cue::Hit);
}

void during(World& world) {
    Bullet& bullet = world.bullet;
    if (bullet.state != S::Flying) return;
    bullet.at_edge = !move(bullet.at, bullet.heading, kBulletStride, kDeckWidthPixels);
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {S::Ready,     fire_pressed,  S::Flying,    nullptr, "fire pressed"},
    {S::Flying,    touches_ghost, S::Exploding, wound,   "it hit a ghost"},
    {S::Flying,    at_edge,       S::Exploding, nullptr, "it reached the edge"},
    {S::Exploding, burnt_out,     S::Ready,     nullptr, "the explosion is over"},
    // The voyage's captain.
    {S::Flying, finds_captain_winded, S::Exploding, wound_captain, "it hit the captain while he was winded", 2},
    {S::Flying, touches_captain,      S::Exploding, glance_off,    "it glanced off the captain, who is on his guard", 2},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Ready, fsm::kNone, enter_bullet, during};

}  // namespace

const fsm::Table kBulletTable = Machine::describe<kMachine>();

void enter_bullet(World& world) {
    Bullet& bullet = world.bullet;
    if (bullet.state == S::Flying) {
        bullet.at = world.pirate.at;
        bullet.heading = world.pirate.facing;
        bullet.at_edge = false;
        sound(world, Cue::Shot);
    } else if (bullet.state == S::Exploding) {
        bullet.timer = kExplosionTicks;
        sound(world, Cue::Burst);
    }
}

MENAGERIE_EVERY_TICK void step_bullet(World& world, Sink& sink) {
    count_down(world.bullet.timer);
    Machine::step<kMachine>(world.bullet.state, kBullet, sink, world);
}

}  // namespace pirate
}  // namespace menagerie
