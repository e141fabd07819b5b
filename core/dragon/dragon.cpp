#include "core/dragon/game.hpp"

namespace menagerie {
namespace dragon {
namespace {

using S = DragonState;
using Machine = fsm::Machine<S, World>;

bool out_of_health(const World& world) { return world.dragon.health == 0; }
bool monster_reported(const World& world) { return world.dragon.alerted; }
bool needs_food(const World& world) { return world.dragon.hunger > kHungryAbove; }

MENAGERIE_ONE_COPY void walk_to(Dragon& dragon, const Point& goal, uint8_t near_pixels) {
    dragon.walking = distance(dragon.at, goal) > near_pixels;
    if (!dragon.walking) return;
    const Heading heading = heading_to(dragon.at, goal);
    face(dragon.faces_left, heading);
    move(dragon.at, heading, kDragonSpeed, kFieldWidthPixels);
}

// Once told of a monster, it takes its post between the owner and the one that the owner faces.
MENAGERIE_ONE_COPY void take_post(World& world) {
    Dragon& dragon = world.dragon;
    const Point& owner = world.owner.at;
    const Point& foe = foe_of(world).at;
    walk_to(dragon, shifted(owner, heading_to(owner, foe), kGuardPixels, kFieldWidthPixels), 1);
    dragon.faces_left = foe.x < dragon.at.x;
}

MENAGERIE_ONE_COPY void breathe_fire(World& world) {
    Monster& foe = foe_of(world);
    if (!lives(foe) || distance(world.dragon.at, foe.at) > kBreathPixels) return;
    lower(foe.health, kBreathDamage);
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
    if (turn == kDragonTurn && !fights) walk_to(dragon, world.owner.at, kHeelPixels);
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

void enter_dragon(World& world) {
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
