// Cleric and Dragon in the front end: its words, modes and best scores.
#include "app/games/dragon/play.hpp"
#include "app/games/dragon/view.hpp"
#include "app/screens/help.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

constexpr Record kScore{"dragon_score"};
constexpr Record kQuestScore{"dragon_quest_score"};

template <const Record& record>
void note_scores(const AnyWorld& world, BestScores& best) {
    best[record.key] = world.dragon.score;
}

template <const Record& record>
std::string describe_best(const BestScores& best) {
    return best[record.key] == 0 ? "" : "Best: " + host::counted(best[record.key], "point");
}

Mode quest() {
    return {.name = "Quest",
            .help =
                "Take one relic of each pair, for better healing, fire or hide. Every fifth wave a "
                "champion charges: steer out of its line! Summon brings on a monster, for points.",
            .records = {kQuestScore},
            .note_scores = note_scores<kQuestScore>,
            .describe_best = describe_best<kQuestScore>};
}

}  // namespace

FrontEnd dragon_front_end() {
    return {.game = GameId::Dragon,
            .tagline = "Two friends, one team.",
            .help =
                "The dragon fights; the cleric feeds and heals it. They manage alone, but between "
                "fights you can steer the cleric to the gems for points. Summon brings on a "
                "monster, and beating it scores too.",
            .draw_controls = [](App& app, GameId) { draw_steering(app, "Steer", "Summon"); },
            .make_view = [] { return make_arena_view(kDragonLook); },
            .make_screen =
                [](Session& session, Ownership ownership) {
                    return make_arena_screen(session, ownership, kDragonPlay);
                },
            .offer_hints = offer_dragon_hints,
            .records = {kScore},
            .note_scores = note_scores<kScore>,
            .describe_best = describe_best<kScore>,
            .modes = {{"Classic"}, quest()}};
}

}  // namespace menagerie::app
