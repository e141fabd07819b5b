// The cards that lie over an action game: before it, while it is paused, and after it.
#pragma once

#include "app/arena/screen.hpp"

namespace menagerie::app {

// Each is drawn in the middle of `room`. The first two return whether the player wants to play.
bool draw_start_card(App& app, const Session& session, Rect room);
bool draw_pause_card(App& app, const Session& session, Rect room);
void draw_ending_card(App& app, const Session& session, const Ending& ending, Rect room);

}  // namespace menagerie::app
