// The default front end, which knows only what a game's description says.
#pragma once

#include "app/front_end.hpp"

namespace menagerie::app {

// Gives a front end whatever it has left empty and a default can stand in for.
void fill_in_plainly(FrontEnd& front_end);

}  // namespace menagerie::app
