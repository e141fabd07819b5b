// One tick of Cleric and Dragon: the characters, their messages, and the game's own machine, which
// sends the waves and lays out the relics.
#include "core/dragon/game.hpp"

namespace menagerie {
namespace dragon {
namespace {

using S = GameState;
using Machine = fsm::Machine<S, World>;

bool owner_died(const World& world) { return world.owner.state == OwnerState::Die; }
bool wave_due(const World& world) { return world.wave_timer == 0; }
bool relic_reached(const World& world) {
    if (has_rules<2>(world)) return relic_in_reach(world) != Pick::None;
    return distance(world.owner.at, world.relic) <= kRelicPixels;
}

void mourn(World& world) { sound_only(world, Cue::Lose); }

void send_wave(World& world) {
    raise(world.wave, 1, kLastWave);
    world.arrivals = 1;
    raise(world.arrivals, world.wave / kWavesPerExtraMonster, kMonsterCount);
    world.wave_timer = kWavePeriodTicks;
    if (has_rules<2>(world) && world.wave % kWavesPerChampion == 0) world.champion.due = true;
}

// In the other half of the field, so that every relic is a walk away.
MENAGERIE_ONE_COPY void lay_relic(World& world) {
    const uint16_t from_edge = draw_coordinate(world.base.random, kRelicStripPixels);
    const bool goes_right = world.owner.at.x < kOwnerStart.x;
    world.relic.x = goes_right ? pixels(kFieldWidthPixels) - from_edge : from_edge;
    world.relic.y = draw_coordinate(world.base.random, kFieldHeightPixels);
}

void collect_relic(World& world) {
    add_score(world, kRelicScore);
    if (has_rules<2>(world)) {
        world.relics.taken = relic_in_reach(world);
        return;
    }
    lay_relic(world);
    sound(world, Cue::Relic);
}

// clang-format off
constexpr Machine::Row kRows[] = {
    {S::Playing, owner_died,    S::Over, mourn,         "the owner died"},
    {S::Playing, wave_due,      kStay,   send_wave,     "the next wave is due"},
    {S::Playing, relic_reached, kStay,   collect_relic, "the owner reached a relic"},
};
// clang-format on
extern constexpr Machine kMachine{kRows, S::Playing, S::Over};

// A message arrives at the end of the tick in which it was sent, so none is ever lost (D11).
MENAGERIE_INLINE void deliver(World& world, Message& outbox, uint8_t sender, Sink& sink) {
    const Message message = outbox;
    outbox = Message::None;
    sink.report({kMessageSource, index_of(message), sender, sender == kOwner ? kDragon : kOwner});
    if (message == Message::Hungry) {
        world.owner.asked_for_food = true;
        sound(world, Cue::Call);
    } else {
        world.dragon.alerted = message == Message::MonsterSeen;
        if (world.dragon.alerted) sound(world, Cue::Alarm);
    }
    world.bubble = message;
    world.bubble_timer = kBubbleTicks;
}

MENAGERIE_EVERY_TICK void step_game(World& world, Sink& sink) {
    Machine::step<kMachine>(world.game, kGame, sink, world);
}

}  // namespace

const fsm::Table kGameTable = Machine::describe<kMachine>();

void add_score(World& world, uint8_t points) {
    world.score += points;
    if (world.score < points) world.score = kWordMax;
}

void start(World& world) {
    world.owner.health = world.dragon.health = kFullHealth;
    put_at(world.owner.at, kOwnerStart);
    put_at(world.dragon.at, kDragonStart);
    world.dragon.hunger_timer = kHungerPeriodTicks;
    world.wave_timer = kFirstWaveTicks;
    for (Monster& monster : world.monsters) monster.warning_timer = kWarningTicks;
    has_rules<2>(world) ? lay_pair(world) : lay_relic(world);
}

MENAGERIE_ONE_COPY bool step(World& world, Sink& sink) {
    if (world.game == S::Over) return true;
    count_down(world.wave_timer);
    count_down(world.arrival_timer);
    count_down(world.bubble_timer);
    if (has_rules<2>(world)) count_down(world.champion.timer);
    move_monster(world, whose_turn(world.base.tick));
    step_monsters(world, sink);
    step_owner(world, sink);
    step_dragon(world, sink);
    if (world.owner.outbox != Message::None) deliver(world, world.owner.outbox, kOwner, sink);
    if (world.dragon.outbox != Message::None) deliver(world, world.dragon.outbox, kDragon, sink);
    step_game(world, sink);
    if (has_rules<2>(world)) step_relics(world, sink);
    return false;
}

void enter(World& world, uint8_t machine) { run_on_enter(world, machine); }

}  // namespace dragon
}  // namespace menagerie
