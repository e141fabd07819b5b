// What dialogs share, whichever feature they belong to: their width, their main button, the
// commands that open them, and a plain notice.
#pragma once

#include "app/app.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {

// Shows the words over all else, until the player has read them.
void tell(App& app, std::string title, std::string words);
void tell_about_saves(App& app, std::vector<std::string> notices);

// A button or menu entry that opens the dialog of this name.
Command opener(App& app, std::string label, std::string icon, const char* dialog, bool lit = false);

inline bool is_low_screen() { return ui::screen().height() < 480; }
// Words take fewer lines where there is no height for them.
inline float dialog_width() { return is_low_screen() ? 620 : 420; }

// The coloured button that has the focus when a card or a dialog appears.
inline bool main_button(std::string_view label, std::string_view icon = {},
                        float width = ui::kFullWidth) {
    return ui::button(label, {.icon = icon, .colour = kAccent, .width = width, .is_default = true});
}

}  // namespace menagerie::app
