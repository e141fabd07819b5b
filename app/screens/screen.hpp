// What fills the window: the home screen, the form for a new pet, or a game. The App shows one at a
// time.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "app/app.hpp"

namespace menagerie::app {

class Screen {
  public:
    virtual ~Screen() = default;

    // For the probe.
    virtual std::string_view name() const = 0;
    virtual Session* session() { return nullptr; }
    // Real time passed while this was showing.
    virtual void pass_time(App& /*app*/, double /*milliseconds*/) {}
    // The player has looked away.
    virtual void interrupt() {}
    // Goes straight into the game, with no card before it.
    virtual void play() {}
    virtual void draw(App& app, Rect area) = 0;
    virtual void add_menu_entries(App& /*app*/, std::vector<Command>& /*entries*/) {}
    virtual std::optional<uint8_t> machine_at(Vec2 /*point*/) const { return std::nullopt; }
};

std::unique_ptr<Screen> make_home_screen(uint32_t seed);

}  // namespace menagerie::app
