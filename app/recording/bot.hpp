// Players for all three games. A bot looks at the world and presses buttons, as a person would, so
// its games are ordinary recordings. Bots are the menu's demos, the balance tests, and deep input
// for comparing targets.
#pragma once

#include <memory>

#include "app/recording/recording.hpp"

namespace menagerie::host {

class Bot {
  public:
    virtual ~Bot() = default;
    // The input for the next tick. Call it once a tick.
    virtual Input decide(const AnyWorld& world) = 0;
};

std::unique_ptr<Bot> make_bot(GameId game, uint32_t seed);

// The buttons that walk that way.
uint8_t buttons_for(Heading heading);

// Plays until the game ends or Eva is an adult, and for an hour at most.
Recording let_bot_play(const Setup& setup);

}  // namespace menagerie::host
