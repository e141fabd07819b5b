#include "core/pirate/game.hpp"

namespace menagerie {
namespace pirate {
namespace {

using S = ProtectorState;
using Machine = fsm::Machine<S, World>;

bool enough_kills(const World& world) { return world.kills >= kKillsToOpenDoor; }
bool needs_healing(const World& world) {
    return world.pirate.health < kHealBelow && world.pirate.health != 0 && in_healing_area(world);
}
bool pirate_left(const World& world) { return !in_healing_area(world); }
bool pirate_is_well(const World& world) { return world.pirate.health == kFullHealth; }
bool spell_ready(const World& world) {
    return world.protector.timer == 0 && world.pirate.health != 0;
}

bool deck_cleared(const World& world) {
    return world.kills >= kLaterDeckKills && has_reached(world, kAmbushDeck) &&
           !is_last_deck(world);
}
bool captain_fell(const World& world) { return world.captain.state == CaptainState::Destroyed; }

void return_to_post(World& world) { put_at(world.protector.at, kProtectorPost); }

void heal(World& world) {
    constexpr uint8_t kChimeEvery = 8;
    raise(world.pirate.health, 1, kFullHealth);
    world.protector.timer = kHealPeriodTicks;
    if (world.pirate.health % kChimeEvery == 0) sound(world, Cue::Heal);
}

void during(World& world) {
    Point& at = world.protector.at;
    if (door_is_open(world) && at.y > pixels(kAsidePixels)) at.y -= kAsideStride;
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {kAny,    enough_kills,   S::OpenDoor, nullptr, "kills {kills} reached {kKillsToOpenDoor}"},
    {S::Idle, needs_healing,  S::Heal,     nullptr, "the pirate is in the healing area and health {pirate.health} is below {kHealBelow}"},
    {S::Heal, pirate_left,    S::Idle,     nullptr, "the pirate left the healing area"},
    {S::Heal, pirate_is_well, S::Idle,     nullptr, "health {pirate.health} reached {kFullHealth}"},
    {S::Heal, spell_ready,    kStay,       heal,    "another point of health is ready"},
    // The voyage's later decks.
    {S::OpenDoor, is_boarding,  S::Idle,     return_to_post, "the pirate came down to deck {deck}", 2},
    {kAny,        deck_cleared, S::OpenDoor, nullptr,        "kills {kills} reached {kLaterDeckKills}", 2},
    {kAny,        captain_fell, S::OpenDoor, nullptr,        "the captain has fallen", 2},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Idle, S::OpenDoor, enter_protector, during};

}  // namespace

const fsm::Table kProtectorTable = Machine::describe<kMachine>();

void enter_protector(World& world) {
    world.protector.timer = kHealPeriodTicks;
    if (world.protector.state == S::Heal) sound(world, Cue::Heal);
    if (door_is_open(world)) sound(world, Cue::Door);
}

MENAGERIE_EVERY_TICK void step_protector(World& world, Sink& sink) {
    count_down(world.protector.timer);
    Machine::step<kMachine>(world.protector.state, kProtector, sink, world);
}

}  // namespace pirate
}  // namespace menagerie
