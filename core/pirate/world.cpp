// One tick of Pirate and Ghosts, and the machine that says who won (P10) and leads from deck to
// deck (P13).
#include "core/pirate/game.hpp"

namespace menagerie {
namespace pirate {
namespace {

using S = GameState;
using Machine = fsm::Machine<S, World>;

bool pirate_died(const World& world) { return world.pirate.state == PirateState::Dead; }
MENAGERIE_INLINE bool is_through_door(const World& world) {
    return door_is_open(world) && world.pirate.at.x >= pixels(kTreasurePixels);
}
bool treasure_reached(const World& world) { return is_through_door(world) && is_last_deck(world); }
bool stair_reached(const World& world) { return is_through_door(world) && !is_last_deck(world); }

void mourn(World& world) { sound_only(world, Cue::Lose); }
void cheer(World& world) { sound_only(world, Cue::Win); }

// The other machines see the timer run, and each makes itself ready.
void go_below(World& world) {
    static_assert(index_of(Cue::Cabin) - index_of(Cue::Hold) == kCaptainDeck - kAmbushDeck, "");
    ++world.deck;
    world.kills = 0;
    world.boarding_timer = kBoardingTicks;
    put_at(world.pirate.at, kPirateStart);
    sound(world, static_cast<Cue>(index_of(Cue::Hold) + world.deck - kAmbushDeck));
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {S::Playing, pirate_died,      S::Lost, mourn,    "the pirate's health reached 0"},
    {S::Playing, treasure_reached, S::Won,  cheer,    "the pirate reached the treasure"},
    {S::Playing, stair_reached,    kStay,   go_below, "the door of deck {deck} leads to the next", 2},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Playing, any_of(S::Won, S::Lost)};

MENAGERIE_INLINE void step_ghosts(World& world, Sink& sink) {
    for (Ghost& ghost : world.ghosts) step_ghost(world, ghost, sink);
}

// No message is carried once the captain is out, which keeps a tick within kMaxEventsPerTick.
MENAGERIE_INLINE void step_voyage(World& world, Sink& sink) {
    count_down(world.boarding_timer);
    if (captain_is_out(world) || has_reached(world, kCaptainDeck)) step_captain(world, sink);
    if (world.outcry.turns_left != 0 && !captain_is_out(world)) carry_outcry(world, sink);
}

MENAGERIE_EVERY_TICK void step_game(World& world, Sink& sink) {
    Machine::step<kMachine>(world.game, kGame, sink, world);
}

}  // namespace

const fsm::Table kGameTable = Machine::describe<kMachine>();

uint8_t distance_to_shelter(const World& world) { return distance(world.pirate.at, kHealingArea); }

void start(World& world) {
    world.pirate.health = kFullHealth;
    put_at(world.pirate.at, kPirateStart);
    put_at(world.bullet.at, kPirateStart);
    put_at(world.protector.at, kProtectorPost);
    if (has_rules<2>(world)) world.deck = 1;
}

MENAGERIE_ONE_COPY bool step(World& world, Sink& sink) {
    if (world.game != S::Playing) return true;
    if (++world.millisecond == kTicksPerSecond) {
        world.millisecond = 0;
        if (world.seconds != kWordMax) ++world.seconds;
    }
    steer_pirate(world);
    step_bullet(world, sink);
    if (has_rules<2>(world)) step_voyage(world, sink);
    step_spawner(world, sink);
    step_ghosts(world, sink);
    move_ghost(world, whose_turn(world.base.tick));
    step_pirate(world, sink);
    step_protector(world, sink);
    step_game(world, sink);
    return false;
}

void enter(World& world, uint8_t machine) { run_on_enter(world, machine); }

}  // namespace pirate
}  // namespace menagerie
