// The recordings that `compare --random` plays. They follow from the seed alone.
#pragma once

#include <map>

#include "app/aiming/explorer.hpp"
#include "app/recording/recording.hpp"

namespace menagerie::host {

// The games take turns. Each game's first recording is aimed, and so is every other one, going on
// where the last left off. Between them come the styles of random_recording.hpp.
class Series {
  public:
    // There must be a game.
    Series(std::vector<GameId> games, uint32_t seed, uint64_t ticks);

    // Before the first next(): that game's recordings keep to the versions up to this one.
    void limit_rules(GameId game, uint8_t newest) { limits_[game] = newest; }

    Recording next();

  private:
    std::vector<GameId> games_;
    uint64_t ticks_;
    std::map<GameId, uint8_t> limits_;
    Random random_{};
    uint64_t made_ = 0;
    std::map<std::pair<GameId, uint8_t>, Explorer> explorers_;  // by game and version
};

}  // namespace menagerie::host
