// The words of a recording that depend on the program's games, for its parser.
#pragma once

#include "app/catalog/catalog.hpp"

namespace menagerie::host {

using Words = std::vector<std::string>;

enum HeaderWord : uint8_t { kGame, kSeed, kWorld, kRules, kFirstOption };

// Those of HeaderWord, and then every game's options.
const Words& header_words();

// The buttons, and then every game's actions, in lower case.
Words input_words();

std::optional<Action> find_action(GameId game, std::string_view name);

// Its place among the game's options.
std::optional<uint8_t> find_option(GameId game, std::string_view name);

// For messages, the header line with every game's name: "'game pet|dragon|pirate'".
std::string game_line();

}  // namespace menagerie::host
