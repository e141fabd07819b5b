// The description of Eva.
#pragma once

#include "core/base/game_kit.hpp"
#include "core/mono/marks.hpp"
#include "core/pet/fields.hpp"
#include "core/pet/scene.hpp"
#include "core/pet/tunes.hpp"

namespace menagerie {
namespace pet {

constexpr Outcome outcome(const World& eva) {
    return eva.life == Life::Gone ? Outcome::Lost : Outcome::Playing;
}
inline bool calls(const World& eva) { return !is_asleep(eva) && needs_of(eva) != 0; }
constexpr bool offers_egg(const World& eva) {
    return World::kNewestRules >= 2 && eva.egg == Egg::Offered && eva.life == Life::Awake;
}
constexpr bool lives_on(const World& eva) { return eva.pace == Pace::Daily; }

constexpr void describe_game(GameDescription<World>& game) {
    game.name = "pet";
    game.number = 0;
    game.title = "Eva";
    game.help =
        "Keep her fed, clean and happy.\nSpank only if she is naughty.\n< > choose   Fire: do it";
    game.fields = kAllFields;
    game.constants = kConstants;
    game.actions = names_in<Care>().until(1, Care::Clean);
    game.tunes = kTunes;

    game.start = start;
    game.step = step;
    game.stepping_order = kSteppingOrder;
    game.is_entering = is_waking;
    game.upgrade = upgrade;
    game.outcome = outcome;

    game.is_kept = true;
    game.pronoun = "her";
    game.calls = calls;
    game.call_mark = mono::kEva;
    game.name_x = mono::kEvaMiddle;
    game.lives_on = lives_on;
    game.furthest_deadline = furthest_deadline;
    game.offers_heir = offers_egg;
    game.heir_offer = World::kNewestRules >= 2 ? "Take her egg" : "";
    game.heir_action = index_of(Care::Egg);
    game.news = "New: sleep, eggs, presents";

    game.scene_bytes = sizeof(PetScene);
    game.build_scene = show;
    game.draw_scene = mono::draw_pet_scene;
    game.draw_emblem = draw_emblem;
}

}  // namespace pet
}  // namespace menagerie
