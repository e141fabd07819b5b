// The dialogs about Eva's family.
#pragma once

#include "app/kept/dialogs.hpp"

namespace menagerie::app {

// It takes the place of the plain shelf.
Dialog make_album_dialog(Desk desk);
// Empty unless she offers one (E27).
Dialog make_egg_dialog(Desk desk);

}  // namespace menagerie::app
