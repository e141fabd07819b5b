// Cleric and Dragon in the front end: its words and best scores.
#include "app/games/dragon/play.hpp"
#include "app/games/dragon/view.hpp"
#include "app/screens/help.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

constexpr Record kScore{"dragon_score"};

void note_scores(const AnyWorld& world, BestScores& best) { best[kScore.key] = world.dragon.score; }

std::string describe_best(const BestScores& best) {
    return best[kScore.key] == 0 ? "" : "Best: " + host::counted(best[kScore.key], "point");
}

}  // namespace

FrontEnd dragon_front_end() {
    return {.game = GameId::Dragon,
            .tagline = "Two friends, one team.",
            .help =
                "The dragon fights; the cleric feeds and heals it. They manage alone, but between "
                "fights you "
                "can steer the cleric to the gems for points. Summon brings on a monster, and "
                "beating it "
                "scores too.",
            .draw_controls = [](App& app, GameId) { draw_steering(app, "Steer", "Summon"); },
            .make_view = [] { return make_arena_view(kDragonLook); },
            .make_screen =
                [](Session& session, Ownership ownership) {
                    return make_arena_screen(session, ownership, kDragonPlay);
                },
            .offer_hints = offer_dragon_hints,
            .records = {kScore},
            .note_scores = note_scores,
            .describe_best = describe_best};
}

}  // namespace menagerie::app
