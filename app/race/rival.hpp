// A challenge's run, played beside the player's game. It follows that game's tick and keeps no time
// of its own, so no pause, restart, rewind or reload can put it out of step.
#pragma once

#include "app/challenge/challenge.hpp"
#include "app/recording/replay.hpp"

namespace menagerie::app {

class Rival {
  public:
    Rival(host::Challenge challenge, bool is_own);
    Rival(const Rival&) = delete;
    Rival& operator=(const Rival&) = delete;

    const host::Challenge& challenge() const { return challenge_; }
    // Whether it is a best run of the player's.
    bool is_own() const { return is_own_; }
    // After its end it stays as it ended. Valid until the next call.
    const AnyWorld& world_at(uint64_t tick);

  private:
    host::Challenge challenge_;
    bool is_own_;
    host::Replay replay_;
    // Evenly spaced from tick 0, as far as it has been played.
    std::vector<host::Replay> snapshots_;
};

}  // namespace menagerie::app
