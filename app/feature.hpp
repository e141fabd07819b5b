// A part of the front end that plugs into the App: derive from Feature, override what you need, and
// add it to make_features() in features.cpp.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/gfx/shapes.hpp"
#include "core/game.hpp"

namespace menagerie::app {

class App;
class Races;
class Screen;
struct KeptPet;

// A toolbar button or a menu entry.
struct Command {
    std::string label;
    std::string icon;  // of public/art/icons
    std::function<void()> run;
    bool lit = false;  // shown as switched on
};

// Draws a dialog for one frame, and returns whether it stays open. What it captures is its draft,
// which ends with it.
using Dialog = std::function<bool()>;

class Feature {
  public:
    virtual ~Feature() = default;

    // Once, before any screen is chosen: the time to load things and to listen to sessions.
    virtual void start(App& /*app*/) {}
    // After the games have moved on: before each frame, and about once a second while nothing is
    // drawn. It must not draw.
    virtual void update(App& /*app*/) {}
    // The window is being hidden or closed, and there may be no later call.
    virtual void leaving(App& /*app*/) {}
    // So much wall-clock time passed with the window hidden or the machine asleep. While hidden it
    // comes in slices. The App runs no game for that time.
    virtual void time_missed(App& /*app*/, uint64_t /*milliseconds*/) {}
    // A path from the command line, or a file dropped on the desktop window.
    virtual void open_file(App& /*app*/, const std::string& /*path*/) {}
    // The player wants a new game of the kept kind.
    virtual void offer_newborn(App& /*app*/, const Setup& /*setup*/, const KeptPet& /*pet*/) {}
    // The dialog that has this name in a route. Empty if it is not this feature's, or cannot open.
    virtual Dialog make_dialog(App& /*app*/, std::string_view /*name*/) { return {}; }
    // The screen of the App's route, if that is this feature's and no game's. Otherwise null.
    virtual std::unique_ptr<Screen> make_screen(App& app);

    // The rest are called while a frame is drawn. A phone's toolbar has room for two buttons.
    virtual void add_toolbar_buttons(App& /*app*/, std::vector<Command>& /*buttons*/) {}
    virtual void add_menu_entries(App& /*app*/, std::vector<Command>& /*entries*/) {}
    // Cut a strip off `area` and draw in it (ui::begin_region). The screen gets what is left.
    virtual void draw_panel(App& /*app*/, Rect& /*area*/) {}
    // Draws a dialog that is no part of the route, over all else. Returns whether it did.
    virtual bool draw_prompt(App& /*app*/) { return false; }
    // The place for probe::note_value().
    virtual void report(App& /*app*/) {}
};

// `races` is pointed at one of them.
std::vector<std::unique_ptr<Feature>> make_features(Races*& races);

}  // namespace menagerie::app
