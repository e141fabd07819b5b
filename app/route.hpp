// Where the player is. In the browser a route is the page's address, as in ?game=pirate&seed=42.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/text/result.hpp"
#include "core/game.hpp"

namespace menagerie::app {

// Each member lies over those before it.
struct Route {
    std::optional<GameId> game{};    // none is the home screen
    std::optional<uint32_t> seed{};  // with the pet, it means the form for a new one
    bool watching = false;           // a recording
    uint32_t lesson = 0;             // counted from 1; 0 is none
    std::string dialog{};            // its name, or empty

    bool operator==(const Route&) const = default;
};

// The values in a link, decoded. Any may be empty.
struct Link {
    std::string_view game{};
    std::string_view seed{};
    std::string_view watch{};
    std::string_view lesson{};
    std::string_view dialog{};
};

host::Result<Route> parse_link(const Link& link);
// What follows the '?' in the route's address. It is empty for the home screen.
std::string query_of(const Route& route);
// The queries that lead from the home screen to `route`, one for each press of Back.
std::vector<std::string> trail_to(const Route& route);

}  // namespace menagerie::app
