// What surrounds every screen: the toolbar and toasts.
#pragma once

#include "app/screens/screen.hpp"
#include "app/view/world_view.hpp"

namespace menagerie::app {

constexpr float kToolbarPoints = 56;

// For the toolbar and the menu alike.
Command mute_command(App& app);
Command help_command(App& app);
// These two add nothing where it would make no sense.
void add_device_view(App& app, std::vector<Command>& commands);
void add_copy_link(App& app, const host::Recording& recording, std::vector<Command>& commands);

// Draws the buttons along the top of `area`: Home on the left (if it is elsewhere), and on the
// right the features', then `own`, then the help and the menu. Returns the free strip between them.
Rect draw_toolbar(App& app, Rect area, const std::vector<Command>& own, bool is_home = false);
// All that is below the toolbar. A card's own margin may lie in the toolbar's.
Rect room_for_cards(Rect area);

void draw_toast(std::string_view words);

// The options that the player's settings give, for a game that is moving or still.
ViewOptions view_options(App& app, bool moving, Rect safe);
// The sky and hills behind the menus.
void draw_home_backdrop(Rect area);
// A paper panel that floats over a game.
void draw_panel(Rect place);

}  // namespace menagerie::app
