// How far a player has come in a game, in a form that can be compared with a rival's.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.hpp"

namespace menagerie::app {

struct Standing {
    struct Measure {
        int value;
        std::string_view noun;  // "point"
    };

    std::string words;  // "120 points", or "deck 3, 4 ghosts"
    // More is better, and the first that differs decides.
    std::vector<Measure> measures{};
    // In a game that ranks by the quickest win, a win beats all measures.
    std::optional<uint64_t> won_at_tick{};
};

// By FrontEnd::standing_of, or else by the game's score and ranking.
Standing standing_of(const AnyWorld& world);

struct Lead {
    int sign = 0;       // 1 if the first is ahead, -1 if it is behind, and 0 if they are level
    std::string gap{};  // "3 points"; empty if they are level, or only one has won
};

Lead lead_of(const AnyWorld& world, const AnyWorld& other);

}  // namespace menagerie::app
