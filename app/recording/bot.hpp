// Bots. A bot looks at the world and presses buttons, as a person would, so its games are ordinary
// recordings. Bots are the menu's demos, the balance tests, and deep input for comparing targets.
#pragma once

#include <functional>
#include <memory>

#include "app/recording/recording.hpp"
#include "core/arena/course.hpp"

namespace menagerie::host {

class Bot {
  public:
    virtual ~Bot() = default;
    // The input for the next tick. Call it once a tick.
    virtual Input decide(const AnyWorld& world) = 0;
};

// What a generated recording lets a game do to its world.
struct Meddling {
    const AnyWorld& world;
    Random& random;
    std::function<void(std::string_view field, uint32_t value)> set;
};

// The part of a game's front end that needs no window. app/games/NAME/bot.cpp may define one, as
// NAME_player(). Every member but the game is optional.
struct Player {
    GameId game;
    // Without one, a bot acts at random.
    std::unique_ptr<Bot> (*make_bot)(uint32_t seed) = nullptr;
    // Whether a bot has seen all there is of a game that does not end.
    bool (*has_seen_all)(const AnyWorld& world) = nullptr;
    // Leads to a place that a bot takes minutes to reach.
    void (*jump_ahead)(const Meddling& game) = nullptr;
    // After a finished game's health and machines are restored: what else keeps it from ending.
    void (*revive)(const Meddling& game) = nullptr;
};

// The build defines this.
std::vector<Player> listed_players();
Player player_of(GameId game);

std::unique_ptr<Bot> make_bot(GameId game, uint32_t seed);

// The buttons that walk that way.
uint8_t buttons_for(Heading heading);

// How many pixels `at` lies from the line that passes through `through` on this course.
int distance_from_line(const Point& at, const Point& through, Course course);

inline bool one_in(Random& random, uint16_t count) { return draw_below(random, count) == 0; }

// Plays until the game ends or the bot has seen it all, and for an hour at most.
Recording let_bot_play(const Setup& setup);

}  // namespace menagerie::host
