// The desktop game: a window with all of app/ in it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/game.hpp"

namespace menagerie::native {

struct DesktopOptions {
    std::optional<GameId> game;      // opens this game instead of the home screen
    std::optional<uint32_t> seed;    // of that game
    std::string file;                // a recording, a challenge's link or an exported pet to open
    std::optional<uint8_t> rules{};  // of that game
};

// Runs until the window is closed, and returns the exit status: 3 when there is no display.
int run_desktop(const DesktopOptions& options);

}  // namespace menagerie::native
