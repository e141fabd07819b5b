// Pirate and Ghosts in the front end: its words, gauges, ending, hints and best scores.
#include "app/arena/hud.hpp"
#include "app/arena/screen.hpp"
#include "app/games/pirate/view.hpp"
#include "app/screens/help.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

constexpr Record kKills{"pirate_kills"};
constexpr Record kQuickestWin{"pirate_win_seconds", true};
constexpr Hint kHealHint{5};
constexpr Hint kDoorHint{6};
constexpr Hint kShootHint{7};

void draw_hud(const AnyWorld& world, Rect inside) {
    const pirate::World& game = world.pirate;
    draw_counter(inside.cut_right(52), "Time", host::clock_text(game.seconds));
    draw_gauge(inside.cell(0, 2, 1, 0), "Health", game.pirate.health, pirate::kFullHealth,
               health_colour(game.pirate.health));
    draw_gauge(inside.cell(1, 2, 1, 0), "Ghosts", game.kills, pirate::kKillsToOpenDoor, kLilac,
               game.kills <= pirate::kKillsToOpenDoor);
}

Ending ending_of(const AnyWorld& world) {
    const pirate::World& game = world.pirate;
    if (game.game == pirate::GameState::Won) {
        return {"The treasure is yours!", "Won in " + host::clock_text(game.seconds) + '.',
                "pirate/treasure-open"};
    }
    const std::string shot = "You shot " + std::to_string(game.kills);
    return {"The ghosts got you",
            door_is_open(game) ? shot + " and opened the door. So close!"
                               : shot + " of the " + std::to_string(pirate::kKillsToOpenDoor) + '.',
            "pirate/ghost-chase1"};
}

void offer_hints(App& app, const Session& session) {
    Hints& hints = app.hints();
    const pirate::World& game = session.world().pirate;
    hints.offer(kShootHint, "Drag the stick to walk. The round button shoots where he faces.",
                "Walk with the arrow keys. Space shoots where he faces.",
                "Walk with the stick. The A button shoots where he faces.");
    if (door_is_open(game)) {
        hints.offer(kDoorHint, "The door is open! Walk to the treasure on the right.");
    } else if (game.pirate.health < pirate::kHealBelow) {
        hints.offer(kHealHint, "He is hurt. Stand in the green circle to be healed.");
    }
}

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

constexpr ArenaPlay kPlay{draw_hud, ending_of, "fire"};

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
                    return make_arena_screen(session, ownership, kPlay);
                },
            .offer_hints = offer_hints,
            .records = {kKills, kQuickestWin},
            .note_scores = note_scores,
            .describe_best = describe_best};
}

}  // namespace menagerie::app
