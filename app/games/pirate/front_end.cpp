// Pirate and Ghosts in the front end: its words, modes and best scores.
#include <algorithm>

#include "app/games/pirate/play.hpp"
#include "app/games/pirate/view.hpp"
#include "app/screens/help.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

constexpr Record kKills{"pirate_kills"};
constexpr Record kQuickestWin{"pirate_win_seconds", true};
constexpr Record kFurthestDeck{"pirate_voyage_deck"};
constexpr Record kQuickestVoyage{"pirate_voyage_win_seconds", true};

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

void note_voyage(const AnyWorld& world, BestScores& best) {
    // The first deck is reached by starting.
    if (world.pirate.deck > 1) best[kFurthestDeck.key] = world.pirate.deck;
    if (world.pirate.game == pirate::GameState::Won)
        best[kQuickestVoyage.key] = world.pirate.seconds;
}

std::string describe_voyage(const BestScores& best) {
    if (best[kQuickestVoyage.key] != 0)
        return "Best: won in " + host::clock_text(best[kQuickestVoyage.key]);
    return best[kFurthestDeck.key] == 0 ? ""
                                        : "Best: deck " + std::to_string(best[kFurthestDeck.key]);
}

Mode voyage() {
    return {.name = "Voyage",
            .help =
                "Fight through five decks. The ghosts learn to ambush, to flee and mend, and to "
                "call for help, and their captain waits on the last. The green circle heals you.",
            .records = {kFurthestDeck, kQuickestVoyage},
            .note_scores = note_voyage,
            .describe_best = describe_voyage};
}

Standing standing_in(const AnyWorld& any) {
    const pirate::World& world = any.pirate;
    if (rules_of(any) == 1) return {host::counted(world.kills, "ghost"), {{world.kills, "ghost"}}};
    // Ghosts beyond a deck's quota bring nobody further.
    const int kills = std::min(world.kills, pirate::kills_needed(world));
    const bool is_duel = pirate::captain_is_out(world);
    const int wounds = is_duel ? pirate::kFullHealth - world.captain.health : 0;
    const int hits = (wounds + pirate::kCaptainWound - 1) / pirate::kCaptainWound;
    return {"deck " + std::to_string(world.deck) + ", " +
                (is_duel ? host::counted(hits, "hit") + " on the captain"
                         : host::counted(kills, "ghost")),
            {{world.deck, "deck"}, {kills, "ghost"}, {hits, "hit"}}};
}

}  // namespace

FrontEnd pirate_front_end() {
    return {.game = GameId::Pirate,
            .tagline = "Win the haunted gold.",
            .help =
                "Shoot 20 ghosts to open the treasure's door. A wounded ghost chases you: run to "
                "the green circle to lose it, and to heal when below half health.",
            .draw_controls = [](App& app, GameId) { draw_steering(app, "Move", "Shoot"); },
            .make_view = [] { return make_arena_view(kPirateLook); },
            .make_screen =
                [](Session& session, Ownership ownership) {
                    return make_arena_screen(session, ownership, kPiratePlay);
                },
            .offer_hints = offer_pirate_hints,
            .records = {kKills, kQuickestWin},
            .note_scores = note_scores,
            .describe_best = describe_best,
            .modes = {{"Classic"}, voyage()},
            .standing_of = standing_in};
}

}  // namespace menagerie::app
