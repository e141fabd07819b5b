// The chart of Eva's moods and scores over time, as the content of a dialog.
#pragma once

#include "app/games/pet/history.hpp"

namespace menagerie::app {

// `range` is the player's choice of how far back it reaches; start it at 0.
void draw_chart(const History& history, const pet::World& eva, int& range,
                bool is_set_aside = false);

}  // namespace menagerie::app
