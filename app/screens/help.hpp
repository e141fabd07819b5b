// The games' titles, goals and controls, as the home screen, the start cards and the help show
// them.
#pragma once

#include "app/app.hpp"

namespace menagerie::app {

struct GameWords {
    std::string_view title;
    std::string_view tagline;
    std::string_view goal;
};

const GameWords& words_of(GameId game);
// "Best: 120 points", or empty.
std::string describe_best(const BestScores& best, GameId game);

// The controls of an action game, for the device that the player last used.
void draw_controls(App& app, GameId game);
void draw_layout_choice(KeyLayout& layout);
// One game's help, or with none a word on each.
void draw_help(App& app, std::optional<GameId> game);

}  // namespace menagerie::app
