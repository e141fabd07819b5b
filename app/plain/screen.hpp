// The default screen: a game's picture, its title and help, the state of each machine, the latest
// news, and a button for each action.
#pragma once

#include "app/screens/screen.hpp"

namespace menagerie::app {

std::unique_ptr<Screen> make_plain_screen(Session& session, Ownership ownership);
void draw_plain_controls(App& app, GameId game);

}  // namespace menagerie::app
