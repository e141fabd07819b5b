#include "core/dragon/game.hpp"

namespace menagerie {
namespace dragon {
namespace {

using S = DragonState;
using Machine = fsm::Machine<S, World>;

bool out_of_health(const World& world) { return world.dragon.health == 0; }
bool monster_reported(const World& world) { return world.dragon.alerted; }
bool needs_food(const World& world) { return world.dragon.hunger > kHungryAbove; }

// The goal is in whole pixels.
MENAGERIE_ONE_COPY void walk_to(Dragon& dragon, uint8_t x, uint8_t y, uint8_t near_pixels) {
    const Bearing goal = bearing_between(pixel_of(dragon.at.x), pixel_of(dragon.at.y), x, y);
    dragon.walking = goal.distance > near_pixels;
    if (!dragon.walking) return;
    face(dragon.faces_left, goal.heading);
    move(dragon.at, goal.heading, kDragonSpeed, kFieldWidthPixels);
}

// Once told of a monster, it takes its post between the owner and the one that the owner faces.
MENAGERIE_INLINE void take_post(World& world) {
    const Point& owner = world.owner.at;
    const Point foe = foe_of(world).at;
    const Signs side = signs_of(heading_to(owner, foe));
    const uint8_t x = stepped(pixel_of(owner.x), side.x, kGuardPixels, kFieldWidthPixels);
    const uint8_t y = stepped(pixel_of(owner.y), side.y, kGuardPixels, kFieldHeightPixels);
    walk_to(world.dragon, x, y, 1);
    world.dragon.faces_left = foe.x < world.dragon.at.x;
}

void come_to_heel(World& world) {
    walk_to(world.dragon, pixel_of(world.owner.at.x), pixel_of(world.owner.at.y), kHeelPixels);
}

MENAGERIE_INLINE void breathe_fire(World& world) {
    Monster& foe = foe_of(world);
    if (!lives(foe) || distance(world.dragon.at, foe.at) > kBreathPixels) return;
    lower(foe.health, breath_damage(world, foe));
    world.dragon.breath_timer = kBreathPeriodTicks;
    sound(world, Cue::Breath);
}

void during(World& world) {
    Dragon& dragon = world.dragon;
    if (dragon.state == S::Die) return;
    count_down(dragon.breath_timer);
    count_down(dragon.hunger_timer);
    if (dragon.hunger_timer == 0) {
        raise(dragon.hunger, 1, kFullHunger);
        dragon.hunger_timer = kHungerPeriodTicks;
    }
    const bool fights = dragon.state == S::Protect;
    const uint8_t turn = whose_turn(world.base.tick);
    if (turn == kBreathTurn && fights && dragon.breath_timer == 0) breathe_fire(world);
    if (turn == kDragonTurn && fights) take_post(world);
    if (turn == kDragonTurn && !fights) come_to_heel(world);
}

// The dragon guards its owner first and thinks of food second. The first matching row wins.
// clang-format off
constexpr Machine::Row kRows[] = {
    {kAny, out_of_health,    S::Die,     nullptr, "health reached 0"},
    {kAny, monster_reported, S::Protect, nullptr, "the owner saw a monster"},
    {kAny, needs_food,       S::Hungry,  nullptr, "hunger {dragon.hunger} is above {kHungryAbove}"},
    {kAny, always,           S::Move,    nullptr, "nothing to do"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Move, S::Die, enter_dragon, during};

}  // namespace

const fsm::Table kDragonTable = Machine::describe<kMachine>();

MENAGERIE_ONE_COPY void enter_dragon(World& world) {
    Dragon& dragon = world.dragon;
    if (dragon.state == S::Hungry) dragon.outbox = Message::Hungry;
    if (dragon.state == S::Die) {
        dragon.health = 0;
        dragon.outbox = Message::None;
        sound(world, Cue::Faint);
    }
}

MENAGERIE_EVERY_TICK void step_dragon(World& world, Sink& sink) {
    Machine::step<kMachine>(world.dragon.state, kDragon, sink, world);
}

}  // namespace dragon
}  // namespace menagerie
