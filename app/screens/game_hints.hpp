// What a first-time player is told in each game, and when.
#pragma once

#include "app/app.hpp"

namespace menagerie::app {

// For the player's own game, in each frame in which it runs.
void offer_game_hints(App& app, const Session& session);

}  // namespace menagerie::app
