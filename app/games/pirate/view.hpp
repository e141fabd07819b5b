// How Pirate and Ghosts looks.
#pragma once

#include "app/arena/view.hpp"

namespace menagerie::app {

extern const ArenaLook kPirateLook;

}  // namespace menagerie::app
