// The description of Cleric and Dragon.
#pragma once

#include "core/base/game_kit.hpp"
#include "core/dragon/fields.hpp"
#include "core/dragon/scene.hpp"
#include "core/dragon/strength.hpp"
#include "core/dragon/tunes.hpp"

namespace menagerie {
namespace dragon {

constexpr Outcome outcome(const World& world) {
    return world.game == GameState::Over ? Outcome::Lost : Outcome::Playing;
}
constexpr uint16_t score(const World& world) { return world.score; }
// A game in which the player presses nothing never comes near this score.
constexpr uint16_t kGoodScore = 60;
constexpr bool did_well(const World& world) { return world.score >= kGoodScore; }

void show(Scene& scene, const World& world);
void draw(mono::Page& page, const Scene& scene, uint8_t cursor);
void draw_own_figure(mono::Page& page, Figure figure, uint8_t pose, uint8_t x, int8_t y);
void draw_emblem(mono::Page& page, const Scene& scene, uint8_t x, uint8_t pulse);

constexpr void describe_game(GameDescription<World>& game) {
    game.name = "dragon";
    game.number = 1;
    game.title = "Cleric and Dragon";
    game.help =
        "Gather gems and stay alive.\nThe dragon does the fighting.\nPad: walk    Fire: summon";
    game.sequel = "Quest";
    game.sequel_help =
        "Take one relic of each pair.\nStep out of a champion's line.\nPad: walk    Fire: summon";
    game.fields = kAllFields;
    game.constants = kConstants;
    game.actions = names_between(Action::Summon, Action::Summon);
    game.messages = names_in<Message>();
    game.tunes = kTunes;
    game.controls = GameControls::Pad;
    game.plays_itself = true;

    game.start = start;
    game.step = step;
    game.steps_by_hand = true;
    game.most_events = kMachineCount + 4;  // and the relics, two messages and a cue
    game.outcome = outcome;
    game.score = score;
    game.did_well = did_well;
    game.ranking = ScoreRanking::Highest;

    game.scene_bytes = kSceneBytes;
    game.build_scene = show;
    game.draw_scene = draw;
    game.draw_figure = draw_own_figure;
    game.draw_emblem = draw_emblem;
}

}  // namespace dragon
}  // namespace menagerie
