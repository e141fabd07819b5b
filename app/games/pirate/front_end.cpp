// Pirate and Ghosts in the front end: its words and best scores.
#include "app/games/pirate/play.hpp"
#include "app/games/pirate/view.hpp"
#include "app/screens/help.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

constexpr Record kKills{"pirate_kills"};
constexpr Record kQuickestWin{"pirate_win_seconds", true};

void note_scores(const AnyWorld& world, BestScores& best) {
    if (world.pirate.game == pirate::GameState::Won) {
        best[kQuickestWin.key] = world.pirate.seconds;
    } else if (best[kQuickestWin.key] == 0) {
        best[kKills.key] = world.pirate.kills;
    }
}

std::string describe_best(const BestScores& best) {
    if (best[kQuickestWin.key] != 0)
        return "Best: won in " + host::clock_text(best[kQuickestWin.key]);
    return best[kKills.key] == 0 ? "" : "Best: " + host::counted(best[kKills.key], "ghost");
}

}  // namespace

FrontEnd pirate_front_end() {
    return {.game = GameId::Pirate,
            .tagline = "Win the haunted gold.",
            .help =
                "Shoot 20 ghosts to open the treasure's door. A wounded ghost chases you: run to "
                "the green "
                "circle to lose it, and to heal when below half health.",
            .draw_controls = [](App& app, GameId) { draw_steering(app, "Move", "Shoot"); },
            .make_view = [] { return make_arena_view(kPirateLook); },
            .make_screen =
                [](Session& session, Ownership ownership) {
                    return make_arena_screen(session, ownership, kPiratePlay);
                },
            .offer_hints = offer_pirate_hints,
            .records = {kKills, kQuickestWin},
            .note_scores = note_scores,
            .describe_best = describe_best};
}

}  // namespace menagerie::app
