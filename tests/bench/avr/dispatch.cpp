// An image that steps the dragon's real table beside a hand-written switch, from every state under
// every mix of guards. Both leave out `during`, which is the dragon's work and not dispatch.
#include <string.h>

// Its table is private to the file, so this takes the place of the core's copy.
#include "core/dragon/dragon.cpp"  // NOLINT(bugprone-suspicious-include)

namespace menagerie {
namespace dragon {
namespace {

extern constexpr Machine kDispatchOnly{kRows, S::Move, S::Die, enter_dragon};

MENAGERIE_ONE_COPY void by_table(World& world, Sink& sink) {
    Machine::step<kDispatchOnly>(world.dragon.state, kDragon, sink, world);
}

MENAGERIE_ONE_COPY void by_switch(World& world, Sink& sink) {
    Dragon& dragon = world.dragon;
    uint8_t row = 3;
    S next = S::Move;
    switch (dragon.state) {
        case S::Die: return;
        default:
            if (dragon.health == 0) {
                row = 0;
                next = S::Die;
            } else if (dragon.alerted) {
                row = 1;
                next = S::Protect;
            } else if (dragon.hunger > kHungryAbove) {
                row = 2;
                next = S::Hungry;
            }
    }
    if (next == dragon.state) return;
    emit(sink, {kDragon, row, index_of(dragon.state), index_of(next)});
    dragon.state = next;
    enter_dragon(world);
}

struct LastEvent final : Sink {
    void report(Event event) override { last = event; }
    Event last{};
};

World table_world;
World switch_world;
volatile uint8_t mismatches;

// The board counts calls of these.
MENAGERIE_ONE_COPY void behaved_differently() { ++mismatches; }
MENAGERIE_ONE_COPY void finished() { mismatches = 0; }

// In play nearly every step stays in its state; here one in ten may change it.
void step_both(uint8_t situation) {
    Dragon& dragon = table_world.dragon;
    dragon.state = static_cast<S>(situation & 3U);
    dragon.health = (situation & 4U) != 0 ? 0 : kFullHealth;
    dragon.alerted = (situation & 8U) != 0;
    dragon.hunger = (situation & 16U) != 0 ? kHungryAbove + 1 : kHungryAbove;
    memcpy(&switch_world, &table_world, sizeof table_world);
    for (uint8_t steps = 0; steps < 10; ++steps) {
        LastEvent from_table;
        LastEvent from_switch;
        by_table(table_world, from_table);
        by_switch(switch_world, from_switch);
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): one began as a copy, padding too
        if (memcmp(&table_world, &switch_world, sizeof table_world) != 0 ||
            !(from_table.last == from_switch.last)) {
            behaved_differently();
        }
    }
}

}  // namespace
}  // namespace dragon
}  // namespace menagerie

int main() {
    for (uint8_t situation = 0; situation < 32; ++situation)
        menagerie::dragon::step_both(situation);
    menagerie::dragon::finished();
    for (;;) __asm__ volatile("");
}
