// The App's own dialogs. Those that change something edit a draft, which only Done applies.
#pragma once

#include "app/screens/screen.hpp"

namespace menagerie::app {

// "menu", "settings", "help", or one of a game's own. It is empty for any other name.
Dialog make_app_dialog(App& app, std::string_view name, const std::function<Screen&()>& screen);
// For when the clipboard refuses.
Dialog make_copy_dialog(std::string words);

// The last row of a dialog that edits a draft. Cancel clears `open`. Returns whether it is Done.
bool draw_done_or_cancel(bool& open);

}  // namespace menagerie::app
