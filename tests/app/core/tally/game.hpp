// A game for the front end's tests, which is not kept and has two versions of its rules: three
// counts end it, and the second version adds an action.
#pragma once

#include "core/base/game_kit.hpp"

namespace tally {

using namespace menagerie;

MENAGERIE_ENUM(Counter, Open, Full);
MENAGERIE_ENUM(Deed, None, Count, TakeBack);
extern const fsm::Table kCounterTable;

struct World {
    static constexpr uint8_t kNewestRules = rules_up_to("tally", 2);

    Basics base;
    Counter counter;
    uint8_t count;
};

constexpr Field kFields[] = {
    field::machine("counter.state", MENAGERIE_AT(counter), &kCounterTable),
    field::number("count", MENAGERIE_AT(count), 0, kByteMax),
    MENAGERIE_BASIC_FIELDS,
};

inline Outcome outcome(const World& world) {
    return world.counter == Counter::Full ? Outcome::Won : Outcome::Playing;
}
inline uint16_t score(const World& world) { return world.count; }

constexpr void describe_game(GameDescription<World>& game) {
    game.name = "tally";
    game.title = "Tally";
    game.help = "Count\nto three.";
    game.fields = kFields;
    game.actions = names_in<Deed>().until(1, Deed::Count);
    game.outcome = outcome;
    game.score = score;
    game.ranking = ScoreRanking::Highest;
}

}  // namespace tally
