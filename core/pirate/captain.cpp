// The captain's machine. His pattern is dash, dash, blast, rest. Only while he rests does the
// bullet hurt him.
#include "core/pirate/game.hpp"

namespace menagerie {
namespace pirate {
namespace {

using S = CaptainState;
using Machine = fsm::Machine<S, World>;

bool crew_beaten(const World& world) {
    return world.deck == kCaptainDeck && world.kills >= kCaptainDeckKills;
}
bool out_of_health(const World& world) { return world.captain.health == 0; }
bool time_up(const World& world) { return world.captain.timer == 0; }
bool dashes_again(const World& world) { return time_up(world) && world.captain.dashes < kDashes; }
template <uint8_t Pixels>
bool reaches(const World& world) {
    return !world.captain.has_struck && distance(world.captain.at, world.pirate.at) <= Pixels;
}

// At the end of the deck that is further from the pirate.
void appear(World& world) {
    const bool goes_right = world.pirate.at.x < kPirateStart.x;
    world.captain.at.x = pixels(goes_right ? kDeckWidthPixels - kEntrancePixels : kEntrancePixels);
    world.captain.at.y = pixels(kEntrancePixels);
    sound(world, Cue::Laugh);
}

void strike(World& world) {
    hurt_pirate(world, world.captain.state == S::Dash ? kDashDamage : kBlastDamage);
    world.captain.has_struck = true;
}

MENAGERIE_ONE_COPY void begin(World& world, uint16_t ticks, Cue cue) {
    world.captain.timer = ticks;
    world.captain.has_struck = false;
    sound(world, cue);
}

void on_enter(World& world) {
    Captain& captain = world.captain;
    if (captain.health == 0) captain.health = kFullHealth;
    switch (captain.state) {
        case S::Stalk: captain.dashes = 0; return begin(world, kStalkTicks, Cue::None);
        case S::Aim:
            captain.course = course_between(captain.at, world.pirate.at, kDashSpeed);
            raise(captain.dashes, 1, kDashes);
            return begin(world, kAimTicks, Cue::WindUp);
        case S::Dash: return begin(world, kDashTicks, Cue::Charge);
        case S::Swell: return begin(world, kSwellTicks, Cue::Howl);
        case S::Blast: return begin(world, kBlastTicks, Cue::Blast);
        case S::Winded: return begin(world, kWindedTicks, Cue::Whimper);
        case S::Brood: return;
        default: captain.health = 0; return begin(world, kSinkTicks, Cue::None);
    }
}

MENAGERIE_ONE_COPY void move_captain(World& world) {
    Captain& captain = world.captain;
    if (captain.state == S::Dash && !follow(captain.at, captain.course, kDeckWidthPixels))
        captain.timer = 0;
    if (captain.state == S::Stalk || captain.state == S::Swell || captain.state == S::Brood) {
        const bool broods = captain.state == S::Brood;
        Point goal = world.pirate.at;
        if (broods) put_at(goal, kPirateStart);
        const Bearing way = bearing_to(captain.at, goal);
        if (way.distance > kStalkPixels)
            move(captain.at, way.heading, kStalkSpeed, kDeckWidthPixels);
    }
}

void during(World& world) {
    if (whose_turn(world.base.tick) == kCaptainTurn) move_captain(world);
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {S::Absent,          crew_beaten,           S::Stalk,     appear,  "kills {kills} reached {kCaptainDeckKills} on the last deck"},
    {any_but(S::Absent), out_of_health,         S::Destroyed, nullptr, "health reached 0"},
    {any_but(S::Absent), in_healing_area,       S::Brood,     nullptr, "the pirate is in the healing area"},
    {S::Brood,           always,                S::Stalk,     nullptr, "the pirate left the healing area"},
    {S::Stalk,           time_up,               S::Aim,       nullptr, "his pattern begins"},
    {S::Aim,             time_up,               S::Dash,      nullptr, "he has taken aim"},
    {S::Dash,            reaches<kDashPixels>,  kStay,        strike,  "the pirate is in his way"},
    {S::Dash,            dashes_again,          S::Aim,       nullptr, "that was dash {captain.dashes} of {kDashes}"},
    {S::Dash,            time_up,               S::Swell,     nullptr, "that was his last dash"},
    {S::Swell,           time_up,               S::Blast,     nullptr, "he is full of wind"},
    {S::Blast,           reaches<kBlastPixels>, kStay,        strike,  "the pirate is inside the ring"},
    {S::Blast,           time_up,               S::Winded,    nullptr, "the blast took his breath"},
    {S::Winded,          time_up,               S::Stalk,     nullptr, "he has his breath back"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Absent, S::Destroyed, on_enter, during};

}  // namespace

const fsm::Table kCaptainTable = Machine::describe<kMachine>();

MENAGERIE_ONE_COPY void step_captain(World& world, Sink& sink) {
    count_down(world.captain.timer);
    Machine::step<kMachine>(world.captain.state, kCaptain, sink, world);
}

}  // namespace pirate
}  // namespace menagerie
