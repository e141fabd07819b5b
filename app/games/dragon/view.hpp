// How Cleric and Dragon looks.
#pragma once

#include "app/arena/view.hpp"

namespace menagerie::app {

extern const ArenaLook kDragonLook;

}  // namespace menagerie::app
