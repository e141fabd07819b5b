// What Cleric and Dragon tells its player: gauges, hints and the ending.
#pragma once

#include "app/arena/screen.hpp"

namespace menagerie::app {

extern const ArenaPlay kDragonPlay;
void offer_dragon_hints(App& app, const Session& session);

}  // namespace menagerie::app
