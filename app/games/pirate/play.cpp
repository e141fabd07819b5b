#include "app/games/pirate/play.hpp"

#include "app/arena/hud.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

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

}  // namespace

const ArenaPlay kPiratePlay{draw_hud, ending_of, "fire"};

void offer_pirate_hints(App& app, const Session& session) {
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

}  // namespace menagerie::app
