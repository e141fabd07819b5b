// The keyboard's focus: its ring, and Tab, which goes through the widgets in the order in which
// they are drawn. The arrows and a gamepad move it by Dear ImGui's own navigation.
#pragma once

#include <imgui.h>

namespace menagerie::app::ui {

// Dear ImGui presses the focused widget only while its ring shows.
void show_focus();
// Between frames. Past either end it hides the ring and returns false; the next Tab begins again.
bool press_tab(bool backward);

// For frames and widgets.
void forget_tab_stops();
// Makes the last item a stop. Returns whether Tab has just brought the focus to it.
bool add_tab_stop();
// The player is typing in the last item, so Tab goes on from there.
void note_typing();
// Gives the last item the focus when it appears, or when nothing else has it.
void offer_focus();

}  // namespace menagerie::app::ui
