// What Pirate and Ghosts tells its player: gauges, hints and the ending.
#pragma once

#include "app/arena/screen.hpp"

namespace menagerie::app {

extern const ArenaPlay kPiratePlay;
void offer_pirate_hints(App& app, const Session& session);

}  // namespace menagerie::app
