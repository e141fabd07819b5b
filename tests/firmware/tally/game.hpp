// The least of a game that has a score and an ending.
#pragma once

#include "core/base/game_kit.hpp"

namespace tally {

using namespace menagerie;

MENAGERIE_ENUM(Phase, Counting, Over);
MENAGERIE_ENUM(Deed, None, AddOne, GiveUp);
extern const fsm::Table kTable;

struct World {
    Basics base;
    Phase phase;
    uint8_t count;
};

constexpr Field kFields[] = {
    field::machine("tally.state", MENAGERIE_AT(phase), &kTable),
    field::number("count", MENAGERIE_AT(count), 0, kByteMax),
    MENAGERIE_BASIC_FIELDS,
};

constexpr Outcome outcome(const World& world) {
    return world.phase == Phase::Over ? Outcome::Lost : Outcome::Playing;
}
constexpr uint16_t score(const World& world) { return world.count; }

constexpr void describe_game(GameDescription<World>& game) {
    game.name = "tally";
    game.title = "Tally caf\xC3\xA9";
    game.fields = kFields;
    game.actions = names_in<Deed>();
    game.outcome = outcome;
    game.score = score;
    game.ranking = ScoreRanking::Highest;
}

}  // namespace tally
