#include "core/dragon/game.hpp"

namespace menagerie {
namespace dragon {
namespace {

using S = OwnerState;
using Machine = fsm::Machine<S, World>;

bool out_of_health(const World& world) { return world.owner.health == 0; }
bool sees_monster(const World& world) { return world.owner.sees_monster; }
bool alone_with_foe(const World& world) { return !dragon_lives(world) && sees_monster(world); }
bool dragon_hurt(const World& world) {
    return dragon_lives(world) && world.dragon.health < kHealBelow;
}
bool asked_for_food(const World& world) {
    return dragon_lives(world) && world.owner.asked_for_food;
}
bool bolt_ready(const World& world) { return world.owner.timer == 0 && alone_with_foe(world); }
bool spell_ready(const World& world) { return world.owner.timer == 0 && dragon_hurt(world); }
bool meal_over(const World& world) { return world.owner.timer == 0 && asked_for_food(world); }

void cast_bolt(World& world) {
    Monster& foe = foe_of(world);
    lower(foe.health, bolt_damage(world, foe));
    world.owner.timer = kBoltPeriodTicks;
    sound(world, Cue::Shot);
}

void heal(World& world) {
    raise(world.dragon.health, heal_amount(world), kFullHealth);
    world.owner.timer = kHealPeriodTicks;
    sound(world, Cue::Heal);
}

void finish_meal(World& world) {
    if (world.dragon.hunger > kHungerAfterMeal) world.dragon.hunger = kHungerAfterMeal;
    world.owner.asked_for_food = false;
    sound(world, Cue::Eat);
}

// The owner obeys the player's buttons, and strolls about when there have been none for a while.
void walk(World& world) {
    Owner& owner = world.owner;
    Heading heading = heading_of(world.base.input);
    uint8_t speed = kSteeredSpeed;
    if (heading != Heading::Still) {
        owner.heading = Heading::Still;
        owner.timer = kObeyTicks;
    } else {
        if (owner.timer == 0) {
            owner.heading = draw_heading(world.base.random);
            owner.timer = kStrollTicks;
        }
        heading = owner.heading;
        speed = kStrollSpeed;
    }
    face(owner.faces_left, heading);
    if (whose_turn(world.base.tick) != kOwnerTurn) return;
    const bool inside = move(owner.at, heading, speed, kFieldWidthPixels);
    if (!inside && speed == kStrollSpeed) owner.heading = heading_to(owner.at, kOwnerStart);
}

// Whatever the owner is doing, the player may steer out of a champion's line (D15).
MENAGERIE_ONE_COPY void sidestep(World& world) {
    if (charger_in(world) == nullptr) return;
    world.owner.heading = heading_of(world.base.input);
    move(world.owner.at, world.owner.heading, kSteeredSpeed, kFieldWidthPixels);
}

MENAGERIE_INLINE void during(World& world) {
    Owner& owner = world.owner;
    if (owner.state == S::Move) {
        walk(world);
    } else if (owner.state != S::Die && whose_turn(world.base.tick) == kOwnerTurn) {
        if (has_rules<2>(world)) sidestep(world);
        const bool watches_foe = owner.state == S::StandBy || owner.state == S::Fight;
        const Point& focus = watches_foe ? foe_of(world).at : world.dragon.at;
        owner.faces_left = focus.x < owner.at.x;
    }
}

// Each state's work stands just above the row that holds the owner in that state.
// clang-format off
constexpr Machine::Row kRows[] = {
    {kAny,     out_of_health,  S::Die,     nullptr,     "health reached 0"},
    {S::Fight, bolt_ready,     kStay,      cast_bolt,   "a bolt is ready"},
    {kAny,     alone_with_foe, S::Fight,   nullptr,     "the dragon is dead and a monster is in sight"},
    {S::Heal,  spell_ready,    kStay,      heal,        "a healing spell is ready"},
    {kAny,     dragon_hurt,    S::Heal,    nullptr,     "dragon health {dragon.health} is below {kHealBelow}"},
    {kAny,     sees_monster,   S::StandBy, nullptr,     "a monster is in sight"},
    {S::Feed,  meal_over,      kStay,      finish_meal, "the meal is over"},
    {kAny,     asked_for_food, S::Feed,    nullptr,     "the dragon said that it is hungry"},
    {kAny,     always,         S::Move,    nullptr,     "nothing to do"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Move, S::Die, enter_owner, during};

// The owner tells the dragon once on beginning to see any monster, and once on seeing none.
MENAGERIE_INLINE void look_around(World& world) {
    Owner& owner = world.owner;
    bool sees = foe_of(world).seen;
    for (uint8_t slot = 0; !sees && slot < kMonsterCount; ++slot) {
        sees = world.monsters[slot].seen;
        if (sees) owner.foe = slot;
    }
    if (sees != owner.sees_monster && owner.health != 0 && owner.state != S::Die) {
        owner.outbox = sees ? Message::MonsterSeen : Message::AllClear;
    }
    owner.sees_monster = sees;
}

}  // namespace

const fsm::Table kOwnerTable = Machine::describe<kMachine>();

MENAGERIE_ONE_COPY void enter_owner(World& world) {
    Owner& owner = world.owner;
    owner.timer = 0;
    if (owner.state == S::Heal) owner.timer = kHealPeriodTicks;
    if (owner.state == S::Feed) owner.timer = kMealTicks;
    if (owner.state == S::Die) owner.health = 0;
}

MENAGERIE_EVERY_TICK void step_owner(World& world, Sink& sink) {
    count_down(world.owner.timer);
    look_around(world);
    Machine::step<kMachine>(world.owner.state, kOwner, sink, world);
}

}  // namespace dragon
}  // namespace menagerie
