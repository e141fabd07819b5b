// Where the player is. In the browser a route is the page's address, as in ?game=NAME&seed=42.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/challenge/challenge.hpp"

namespace menagerie::app {

// Each member up to the dialog lies over those before it.
struct Route {
    std::optional<GameId> game{};    // none is the home screen
    std::optional<uint32_t> seed{};  // with the kept game, it asks for a new one
    bool watching = false;           // a recording
    uint32_t lesson = 0;             // counted from 1; 0 is none
    std::string dialog{};            // its name, or empty
    uint8_t rules = 1;               // of the game that the seed begins; see also kUsualRules
    std::string rival{};             // the code of a challenge, which has this seed and these rules
    bool console = false;            // the pocket console, which shows in place of the game or Home

    // The screen alone, without what lies over it.
    Route bare() const {
        return {.game = game, .seed = seed, .rules = rules, .rival = rival, .console = console};
    }
    bool operator==(const Route&) const = default;
};

// In a route with no seed: those of the game in progress, or else those that were last chosen.
inline constexpr uint8_t kUsualRules = 0;

// A program with one game has no home screen.
bool has_home();
Route route_to(const Setup& setup);
Route route_to(const host::Challenge& challenge);
// With a seed, a new game under the newest rules. Without, the game as Home opens it.
Route route_to(GameId game, std::optional<uint32_t> seed);

// The values in an address, decoded. Any may be empty.
struct Address {
    std::string_view game{};
    std::string_view seed{};
    std::string_view watch{};
    std::string_view lesson{};
    std::string_view dialog{};
    std::string_view rules{};
    std::string_view fragment{};  // all from the '#' on, as it is. A challenge there names the game
    std::string_view console{};
};

host::Result<Route> parse_address(const Address& address);
// What follows the '?' in the route's address, with any '#' and challenge. It is empty for the home
// screen.
std::string query_of(const Route& route);
// The queries that lead from the first screen to `route`, one for each press of Back.
std::vector<std::string> trail_to(const Route& route);

}  // namespace menagerie::app
