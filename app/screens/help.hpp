// The games' titles, goals and controls, as the home screen, the start cards and the help show
// them.
#pragma once

#include "app/app.hpp"

namespace menagerie::app {

// "Best: 120 points", or empty.
std::string best_in_words(const BestScores& best, GameId game, uint8_t rules);

// Rows for FrontEnd::draw_controls, for the device that the player last used.
void draw_steering(App& app, std::string_view move, std::string_view fire);
void draw_number_keys(App& app, std::string_view deed, size_t count);

void draw_layout_choice(KeyLayout& layout);
// The help of the game that is shown, or with none a word on each.
void draw_help(App& app, const Session* shown);

}  // namespace menagerie::app
