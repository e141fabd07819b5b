#include "core/dragon/game.hpp"

namespace menagerie {
namespace dragon {
namespace {

using S = MonsterState;
using Machine = fsm::Machine<S, World, Monster>;

// Monsters go for the dragon while it lives, and for the owner afterwards.
MENAGERIE_INLINE const Point& victim(const World& world) {
    return dragon_lives(world) ? world.dragon.at : world.owner.at;
}

bool summoned(const World& world, const Monster&) { return given(world, Action::Summon); }
MENAGERIE_INLINE bool arrival_due(const World& world) {
    return world.arrivals != 0 && world.arrival_timer == 0;
}
bool wave_came(const World& world, const Monster&) {
    return arrival_due(world) && !(has_rules<2>(world) && world.champion.due);
}
bool champion_came(const World& world, const Monster&) {
    return world.champion.due && arrival_due(world);
}
bool out_of_health(const World&, const Monster& monster) { return monster.health == 0; }
bool spotted(const World&, const Monster& monster) { return monster.seen; }
bool time_up(const World&, const Monster& monster) { return monster.timer == 0; }
bool may_attack(const World& world, const Monster& monster) {
    return monster.warning_timer == 0 && distance(monster.at, victim(world)) <= kReachPixels;
}
bool lost_victim(const World& world, const Monster& monster) {
    return monster.timer == 0 &&
           (monster.warning_timer != 0 || distance(monster.at, victim(world)) > kEscapePixels);
}

// It waits for the dragon to stand still, so that it takes steering to spoil its aim.
bool may_wind_up(const World& world, const Monster& monster) {
    return monster.champion && monster.seen && world.champion.timer == 0 &&
           !(dragon_lives(world) && world.dragon.walking);
}
bool rams(const World& world, const Monster& monster) {
    return monster.warning_timer == 0 && distance(monster.at, victim(world)) <= kChargePixels;
}

// On the side of the owner that has more room.
MENAGERIE_INLINE void appear(World& world, Monster& monster, uint8_t away_pixels) {
    monster.health = 0;  // enter_monster() gives it the strength of the current wave
    const Point& owner = world.owner.at;
    const int8_t side = owner.x < kOwnerStart.x ? 1 : -1;
    monster.at = {stepped(owner.x, side, pixels(away_pixels), pixels(kFieldWidthPixels)), owner.y};
}

void appear_in_sight(World& world, Monster& monster) {
    world.base.input.action = Action::None;  // one summons brings one monster
    appear(world, monster, kSummonPixels);
}

void appear_at_edge(World& world, Monster& monster) {
    --world.arrivals;
    world.arrival_timer = kArrivalPeriodTicks;
    appear(world, monster, kFieldWidthPixels);
    monster.at.y = draw_coordinate(world.base.random, kFieldHeightPixels);
}

void appear_as_champion(World& world, Monster& monster) {
    appear_at_edge(world, monster);
    world.champion.due = false;
    monster.champion = true;
    sound(world, Cue::Fanfare);
}

void strike(World& world, Monster& monster) {
    uint8_t& health = dragon_lives(world) ? world.dragon.health : world.owner.health;
    lower(health, blow_damage(world, monster));
    monster.timer = kBlowPeriodTicks;
    sound(world, Cue::Hurt);
}

void reward(World& world, Monster& monster) {
    add_score(world, is_champion(world, monster) ? kChampionScore : kMonsterScore);
    sound(world, Cue::Slain);
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {S::Absent,                  summoned,      S::Chase,  appear_in_sight, "the player summoned it"},
    {S::Absent,                  wave_came,     S::Roam,   appear_at_edge,  "wave {wave} came"},
    {any_but(S::Absent, S::Die), out_of_health, S::Die,    reward,          "health reached 0"},
    {S::Roam,                    spotted,       S::Chase,  nullptr,         "the owner came in sight"},
    {S::Roam,                    time_up,       S::Chase,  nullptr,         "it caught their scent"},
    {S::Chase,                   may_attack,    S::Attack, nullptr,         "its victim is in reach"},
    {S::Attack,                  lost_victim,   S::Chase,  nullptr,         "its victim is out of reach"},
    {S::Attack,                  time_up,       kStay,     strike,          "a blow is ready"},
    {S::Die,                     time_up,       S::Absent, nullptr,         "it faded away"},
    // The quest's champion.
    {S::Absent,                   champion_came, S::Roam,   appear_as_champion, "wave {wave} came, led by a champion", 2},
    {any_of(S::Chase, S::Attack), may_wind_up,   S::WindUp, nullptr,            "it is a champion, and ready to charge", 2},
    {S::WindUp,                   time_up,       S::Charge, nullptr,            "it has wound up", 2},
    {S::Charge,                   rams,          S::Chase,  strike,             "its victim stayed in its line", 2},
    {S::Charge,                   time_up,       S::Dazed,  nullptr,            "its victim got out of its line", 2},
    {S::Dazed,                    time_up,       S::Chase,  nullptr,            "its head cleared", 2},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Absent, fsm::kNone, enter_monster};

// A monster once seen stays seen until it dies or is well out of range (D11).
void update_sight(const World& world, Monster& monster) {
    const uint8_t range = monster.seen ? kLoseSightPixels : kSightPixels;
    monster.seen = lives(monster) && distance(monster.at, world.owner.at) <= range;
    if (!monster.seen) monster.warning_timer = kWarningTicks;
}

constexpr bool is_in_a_charge(const Monster& monster) { return monster.state >= S::WindUp; }

MENAGERIE_ONE_COPY void begin_part_of_charge(World& world, Monster& monster) {
    monster.timer = kDazeTicks;
    if (monster.state == S::WindUp) {
        world.champion.course = course_between(monster.at, victim(world), kChargeSpeed);
        monster.faces_left = world.champion.course.across < kNoStride;
        monster.timer = kWindUpTicks;
        sound(world, Cue::WindUp);
    } else if (monster.state == S::Charge) {
        monster.timer = kChargeTicks;
        world.champion.timer = kChargePauseTicks;
        sound(world, Cue::Charge);
    }
}

// A pack fans out as it closes in, so that its members do not stand on one spot.
MENAGERIE_BY_POINTER void walk(const World& world, Monster& monster, uint8_t slot) {
    if (!lives(monster)) return;
    if (has_rules<2>(world) && is_in_a_charge(monster)) {
        if (monster.state == S::Charge &&
            !follow(monster.at, world.champion.course, kFieldWidthPixels))
            monster.timer = 0;
        return;
    }
    const Point& goal = victim(world);
    monster.faces_left = goal.x < monster.at.x;
    if (monster.state == S::Attack) return;
    const Bearing bearing = bearing_to(monster.at, goal);
    Heading heading = bearing.heading;
    uint8_t speed = kMonsterSpeed + monster.wave * kMonsterSpeedPerWave;
    if (monster.state == S::Roam) {
        heading = turned(heading, (monster.timer & kZigzagTicks) != 0 ? kSharpRight : kVeerLeft);
        speed = kRoamSpeed;
    } else if (bearing.distance < kReachPixels) {
        return;
    } else if (bearing.distance < kSightPixels && slot != 0) {
        heading = turned(heading, (slot & 1U) != 0 ? kVeerRight : kVeerLeft);
    }
    move(monster.at, heading, speed, kFieldWidthPixels);
}

MENAGERIE_EVERY_TICK void step_monster(World& world, Monster& monster, uint8_t slot, Sink& sink) {
    count_down(monster.timer);
    count_down(monster.warning_timer);
    Machine::step<kMachine>(monster.state, kMonster0 + slot, sink, world, monster);
    update_sight(world, monster);
}

}  // namespace

const fsm::Table kMonsterTable = Machine::describe<kMachine>();

uint8_t full_health(const Monster& monster) {
    const uint8_t health = kMonsterHealth + monster.wave * kMonsterHealthPerWave;
    return health < kFullHealth ? health : kFullHealth;
}

void enter_monster(World& world, Monster& monster) {
    if (monster.state == S::Absent || monster.state == S::Die) {
        monster.health = 0;
        monster.timer = kFadeTicks;
        if (has_rules<2>(world) && monster.state == S::Absent) monster.champion = false;
        return;
    }
    if (monster.health == 0) {
        monster.wave = world.wave;
        monster.health = full_health(monster);
    }
    monster.timer = monster.state == S::Roam ? kRoamTicks : kBlowPeriodTicks / 2;
    if (has_rules<2>(world) && is_in_a_charge(monster)) begin_part_of_charge(world, monster);
}

const Monster* charger_in(const World& world) {
    for (const Monster& monster : world.monsters) {
        if (monster.state == S::WindUp || monster.state == S::Charge) return &monster;
    }
    return nullptr;
}

void step_monster(World& world, Monster& monster, Sink& sink) {
    step_monster(world, monster, static_cast<uint8_t>(&monster - world.monsters), sink);
}

void step_monsters(World& world, Sink& sink) {
    uint8_t slot = 0;
    for (Monster& monster : world.monsters) step_monster(world, monster, slot++, sink);
}

void move_monster(World& world, uint8_t slot) { walk(world, world.monsters[slot], slot); }

}  // namespace dragon
}  // namespace menagerie
