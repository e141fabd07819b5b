// The description of Pirate and Ghosts.
#pragma once

#include "core/base/game_kit.hpp"
#include "core/pirate/fields.hpp"
#include "core/pirate/scene.hpp"
#include "core/pirate/tunes.hpp"

namespace menagerie {
namespace pirate {

constexpr Outcome outcome(const World& world) {
    static_assert(index_of(GameState::Won) == index_of(Outcome::Won) &&
                      index_of(GameState::Lost) == index_of(Outcome::Lost),
                  "");
    return static_cast<Outcome>(world.game);
}
constexpr uint16_t score(const World& world) { return world.seconds; }
constexpr bool did_well(const World& world) { return world.game == GameState::Won; }

void show(Scene& scene, const World& world);
void draw(mono::Page& page, const Scene& scene, uint8_t cursor);
void draw_own_figure(mono::Page& page, Figure figure, uint8_t pose, uint8_t x, int8_t y);
void draw_emblem(mono::Page& page, const Scene& scene, uint8_t x, uint8_t pulse);

constexpr void describe_game(GameDescription<World>& game) {
    game.name = "pirate";
    game.number = 2;
    game.title = "Pirate and Ghosts";
    game.help = "Shoot 20 ghosts to open the\ndoor. Heal in the ring.\nPad: walk    Fire: shoot";
    game.sequel = "Voyage";
    game.sequel_help =
        "Clear five decks. Shoot the\ncaptain while he is winded.\nPad: walk    Fire: shoot";
    game.fields = kAllFields;
    game.constants = kConstants;
    game.messages = names_in<Cry>();
    game.tunes = kTunes;
    game.controls = GameControls::Pad;

    game.start = start;
    game.step = step;
    game.steps_by_hand = true;
    game.most_events = kMachineCount + 2;  // and the captain or a message, and a cue
    game.outcome = outcome;
    game.score = score;
    game.did_well = did_well;
    game.ranking = ScoreRanking::QuickestWin;

    game.scene_bytes = kSceneBytes;
    game.build_scene = show;
    game.draw_scene = draw;
    game.draw_figure = draw_own_figure;
    game.draw_emblem = draw_emblem;
}

}  // namespace pirate
}  // namespace menagerie
