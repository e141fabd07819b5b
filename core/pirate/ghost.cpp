#include "core/pirate/game.hpp"

namespace menagerie {
namespace pirate {
namespace {

using S = GhostState;
using Machine = fsm::Machine<S, World, Ghost>;

bool called(const World& world, const Ghost&) {
    return world.spawner.calling && world.spawner.state == SpawnerState::Spawn &&
           world.kills < kills_needed(world) && !is_boarding(world) && !captain_is_out(world);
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
    return ghost.strike_timer == 0 && touches(world, ghost) && !is_boarding(world);
}

bool left_behind(const World& world, const Ghost&) { return is_boarding(world); }
bool sent_away(const World& world, const Ghost&) { return captain_is_out(world); }
// At the end of a diagonal leg of its wandering, which is one leg in two.
bool may_hide(const World& world, const Ghost& ghost) {
    return ghost.timer == 0 && has_reached(world, kAmbushDeck) &&
           (index_of(ghost.heading) & 1U) != 0 && !ghost.mending &&
           distance(ghost.at, world.pirate.at) > kHidePixels && !in_healing_area(world);
}
template <uint8_t Pixels>
bool pirate_within(const World& world, const Ghost& ghost) {
    return distance(ghost.at, world.pirate.at) <= Pixels;
}
bool has_landed(const World& world, const Ghost& ghost) {
    return ghost.timer == 0 || touches(world, ghost);
}
bool may_flee(const World& world, const Ghost& ghost) {
    return ghost.health < kFleeBelow && !ghost.has_fled && has_reached(world, kFleeDeck);
}
bool is_whole(const World&, const Ghost& ghost) { return ghost.health == kFullHealth; }
bool may_call(const World& world, const Ghost& ghost) {
    return !ghost.has_called && ghost.health != kFullHealth && has_reached(world, kCallDeck);
}
bool heard_call(const World&, const Ghost& ghost) { return ghost.heard; }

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
    hurt_pirate(world, contact_damage(world));
    ghost.strike_timer = kContactPeriodTicks;
}

void bandage(World&, Ghost& ghost) {
    raise(ghost.health, kBulletDamage, kFullHealth);
    ghost.timer = kBandageTicks;
}

void cry_for_help(World& world, Ghost& ghost) {
    world.outcry.caller = static_cast<uint8_t>(&ghost - world.ghosts);
    world.outcry.turns_left = kTurns;
}

constexpr fsm::States kStartled = any_of(S::Lurk, S::Mend, S::Call, S::Rally);
constexpr fsm::States kLearnt = any_of(kStartled, S::Pounce, S::Flee);

// clang-format off
constexpr Machine::Row kRows[] = {
    {S::Absent,                        called,         S::Wander,    appear,     "the spawner called it"},
    {any_but(S::Absent, S::Destroyed), out_of_health,  S::Destroyed, count_kill, "health reached 0"},
    {S::Wander,                        was_hit,        S::Chase,     nullptr,    "the bullet hit it, leaving health {self.health}"},
    {S::Chase,                         pirate_is_safe, S::Wander,    give_up,    "the pirate is in the healing area"},
    {S::Chase,                         was_hit,        kStay,        dodge,      "the bullet hit it again, so it dodges"},
    {S::Chase,                         may_strike,     kStay,        strike,     "it touches the pirate"},
    {S::Destroyed,                     time_up,        S::Absent,    nullptr,    "it vanished"},
    // The voyage.
    {any_but(S::Absent),         left_behind,                  S::Absent, nullptr,      "the pirate left its deck", 2},
    {any_but(S::Absent, S::Destroyed), sent_away,              S::Absent, nullptr,      "the captain sent it away", 2},
    {kStartled,                  was_hit,                      S::Chase,  nullptr,      "the bullet interrupted it, leaving health {self.health}", 2},
    {kLearnt,                    pirate_is_safe,               S::Wander, give_up,      "the pirate is in the healing area", 2},
    // Calling the others, and answering.
    {S::Chase,                   may_call,                     S::Call,   nullptr,      "it is wounded, and has not called yet", 2},
    {S::Call,                    time_up,                      S::Chase,  cry_for_help, "nothing cut its call short", 2},
    {any_of(S::Wander, S::Lurk), heard_call,                   S::Rally,  nullptr,      "another ghost called for help", 2},
    {S::Rally,                   pirate_within<kRallyPixels>,  S::Chase,  nullptr,      "it found the pirate", 2},
    {S::Rally,                   time_up,                      S::Wander, nullptr,      "it did not find the pirate", 2},
    // Fleeing to mend.
    {S::Chase,                   may_flee,                     S::Flee,   nullptr,      "health {self.health} is below {kFleeBelow}", 2},
    {S::Flee,                    time_up,                      S::Mend,   nullptr,      "it has run far enough", 2},
    {S::Mend,                    is_whole,                     S::Wander, nullptr,      "it is whole again", 2},
    {S::Mend,                    time_up,                      kStay,     bandage,      "another bandage is ready", 2},
    // Lying in ambush.
    {S::Wander,                  may_hide,                     S::Lurk,   nullptr,      "the pirate is far off, so it hides", 2},
    {S::Lurk,                    pirate_within<kAmbushPixels>, S::Pounce, nullptr,      "the pirate walked into its ambush", 2},
    {S::Lurk,                    time_up,                      S::Wander, nullptr,      "nobody came", 2},
    {S::Pounce,                  has_landed,                   S::Chase,  nullptr,      "it landed", 2},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Absent, fsm::kNone, enter_ghost};

// The way out of the pirate's line of fire, or Still if the ghost is clear of it (P6).
MENAGERIE_INLINE Heading way_out_of_fire(const Pirate& pirate, const Ghost& ghost) {
    const Signs aim = signs_of(pirate.facing);
    const auto across = static_cast<int16_t>(pixel_of(ghost.at.x) - pixel_of(pirate.at.x));
    const auto down = static_cast<int16_t>(pixel_of(ghost.at.y) - pixel_of(pirate.at.y));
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
    move(ghost.at, ghost.heading, dodging ? kDodgeSpeed : chase_speed(world), kDeckWidthPixels);
}

// A pounce keeps the heading that it began with. One who flees runs along a wall that it meets.
MENAGERIE_ONE_COPY void move_as_learnt(const World& world, Ghost& ghost) {
    if (ghost.state == S::Pounce) {
        move(ghost.at, ghost.heading, kPounceSpeed, kDeckWidthPixels);
    } else if (ghost.state == S::Flee) {
        ghost.heading = heading_to(world.pirate.at, ghost.at);
        move(ghost.at, ghost.heading, kFleeSpeed, kDeckWidthPixels);
    } else if (ghost.state == S::Rally) {
        ghost.heading = heading_to(ghost.at, world.pirate.at);
        move(ghost.at, ghost.heading, kRallySpeed, kDeckWidthPixels);
    }
}

MENAGERIE_ONE_COPY void enter_learnt_state(World& world, Ghost& ghost) {
    if (ghost.state == S::Lurk) {
        ghost.heading = Heading::Still;
        ghost.timer = kLurkTicks;
    } else if (ghost.state == S::Pounce) {
        ghost.heading = heading_to(ghost.at, world.pirate.at);
        ghost.timer = kPounceTicks;
        sound(world, Cue::Pounce);
    } else if (ghost.state == S::Flee) {
        ghost.has_fled = true;
        ghost.timer = kFleeTicks;
        sound(world, Cue::Whimper);
    } else if (ghost.state == S::Mend) {
        ghost.timer = kBandageTicks;
    } else {
        ghost.has_called = true;
        ghost.timer = ghost.state == S::Call ? kCallTicks : kRallyTicks;
        if (ghost.state == S::Call) sound(world, Cue::Howl);
    }
}

constexpr bool is_in_learnt_state(const World& world, const Ghost& ghost) {
    return has_rules<2>(world) && ghost.state >= S::Lurk;
}

}  // namespace

const fsm::Table kGhostTable = Machine::describe<kMachine>();

void enter_ghost(World& world, Ghost& ghost) {
    if (!is_present(ghost)) {
        ghost.health = 0;
        ghost.mending = false;
        ghost.timer = kVanishTicks;
        if (has_rules<2>(world)) ghost.has_fled = ghost.has_called = false;
        return;
    }
    if (ghost.health == 0) ghost.health = kFullHealth;
    // It mends on its next turn, which may be three ticks off.
    if (ghost.state == S::Wander) ghost.timer = ghost.mending ? kMendPeriodTicks - kTurns : 0;
    if (ghost.state == S::Chase) ghost.timer = kDodgeTicks;
    if (is_in_learnt_state(world, ghost)) enter_learnt_state(world, ghost);
}

MENAGERIE_ONE_COPY void carry_outcry(World& world, Sink& sink) {
    --world.outcry.turns_left;
    const uint8_t slot = whose_turn(world.base.tick);
    if (slot == world.outcry.caller || !is_present(world.ghosts[slot])) return;
    sink.report({kMessageSource, index_of(Cry::Help),
                 static_cast<uint8_t>(kGhost0 + world.outcry.caller),
                 static_cast<uint8_t>(kGhost0 + slot)});
    world.ghosts[slot].heard = true;
}

MENAGERIE_EVERY_TICK void step_ghost(World& world, Ghost& ghost, Sink& sink) {
    count_down(ghost.timer);
    count_down(ghost.strike_timer);
    const auto slot = static_cast<uint8_t>(&ghost - world.ghosts);
    Machine::step<kMachine>(ghost.state, kGhost0 + slot, sink, world, ghost);
    ghost.hit = false;
    if (has_rules<2>(world)) ghost.heard = false;
}

void move_ghost(World& world, uint8_t slot) {
    Ghost& ghost = by_address(world.ghosts[slot]);
    if (ghost.state == S::Wander) wander(world, ghost);
    if (ghost.state == S::Chase) chase(world, ghost, slot);
    if (is_in_learnt_state(world, ghost)) move_as_learnt(world, ghost);
}

}  // namespace pirate
}  // namespace menagerie
