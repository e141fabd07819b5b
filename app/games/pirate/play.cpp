#include "app/games/pirate/play.hpp"

#include "app/arena/hud.hpp"
#include "app/games/pirate/decks.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

constexpr Hint kHealHint{5};
constexpr Hint kDoorHint{6};
constexpr Hint kShootHint{7};
constexpr Hint kCaptainHint{26};
constexpr Hint kCallHint{27};
constexpr Hint kMendHint{28};
constexpr Hint kLurkHint{29};
constexpr Hint kStairsHint{30};

void draw_hud(const AnyWorld& world, Rect inside) {
    const pirate::World& game = world.pirate;
    draw_counter(inside.cut_right(52), "Time", host::clock_text(game.seconds));
    if (has_rules<2>(game)) {
        draw_counter(inside.cut_right(44), "Deck",
                     std::to_string(game.deck) + '/' + std::to_string(pirate::kCaptainDeck));
    }
    draw_gauge(inside.cell(0, 2, 1, 0), "Health", game.pirate.health, pirate::kFullHealth,
               health_colour(game.pirate.health));
    const Rect foes = inside.cell(1, 2, 1, 0);
    if (captain_is_out(game)) {
        draw_gauge(foes, "Captain", game.captain.health, pirate::kFullHealth, kAccent);
    } else {
        draw_gauge(foes, "Ghosts", game.kills, kills_needed(game), kLilac,
                   game.kills <= kills_needed(game));
    }
}

Ending ending_of_lost_voyage(const pirate::World& game) {
    if (is_present(game.captain)) {
        return {"The captain got you",
                "He had " + std::to_string(game.captain.health) +
                    " health left. Shoot when he is winded, after his blast.",
                "pirate/captain-blast"};
    }
    return {"The ghosts got you",
            "You fell " + std::string(look_of_deck(game).name) + ", deck " +
                std::to_string(game.deck) + " of " + std::to_string(pirate::kCaptainDeck) +
                (door_is_open(game) ? ", with the door open." : "."),
            "pirate/ghost-chase1"};
}

// Each trick is explained for as long as its deck lasts, since a ghost's state may be brief.
void offer_voyage_hints(Hints& hints, const pirate::World& game) {
    if (is_boarding(game) || door_is_open(game)) return;
    if (captain_is_out(game)) {
        hints.offer(
            kCaptainHint,
            "Keep out of the red. Dash, dash, blast: then he is winded, and shots hurt him.");
    } else if (game.deck == pirate::kCallDeck) {
        hints.offer(kCallHint, "Shoot a howling ghost before the others hear it.");
    } else if (game.deck == pirate::kFleeDeck) {
        hints.offer(kMendHint, "Follow a ghost that flees, or it will mend.");
    } else if (game.deck == pirate::kAmbushDeck) {
        hints.offer(kLurkHint,
                    "Eyes in the floor are an ambush. Shoot from outside the dotted ring.");
    }
}

Ending ending_of(const AnyWorld& world) {
    const pirate::World& game = world.pirate;
    if (game.game == pirate::GameState::Won) {
        return {"The treasure is yours!", "Won in " + host::clock_text(game.seconds) + '.',
                "pirate/treasure-open"};
    }
    if (has_rules<2>(game)) return ending_of_lost_voyage(game);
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
    offer_voyage_hints(hints, game);
    if (door_is_open(game) && !is_last_deck(game)) {
        hints.offer(kStairsHint, "The door is open! Take the stairs on the right.");
    } else if (door_is_open(game)) {
        hints.offer(kDoorHint, "The door is open! Walk to the treasure on the right.");
    } else if (game.pirate.health < pirate::kHealBelow) {
        hints.offer(kHealHint, "He is hurt. Stand in the green circle to be healed.");
    }
}

}  // namespace menagerie::app
