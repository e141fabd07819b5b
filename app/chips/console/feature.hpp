// Plugs the pocket console into the App: its screen, its dialogs and its entry in the menu.
#pragma once

#include "app/feature.hpp"

namespace menagerie::app {

class Errands;

// `errands` must outlive it.
std::unique_ptr<Feature> make_console_feature(Errands& errands);

// The console's part of "How to play".
void draw_console_help(App& app);

}  // namespace menagerie::app
