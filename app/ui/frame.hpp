// A frame of the interface: Dear ImGui's context and theme, the layers that dialogs make, and the
// keys that work anywhere. The App begins and ends frames; widgets and screens ask the rest.
#pragma once

#include <imgui.h>

#include <string>

#include "app/platform.hpp"

namespace menagerie::app::ui {

// Owns Dear ImGui's context. There is one at a time.
class Context {
  public:
    explicit Context(Platform& platform);
    ~Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
};

struct Viewport {
    Vec2 pixels;            // the framebuffer
    float pixels_per_unit;  // a unit is what pointer events are measured in
    float system_scale;     // pixels for each CSS pixel, or the desktop's equivalent
};

// How large a point is: a large window shows the same things larger, and a tiny one smaller.
float pixels_per_point(const Viewport& viewport);

void begin_frame(const Viewport& viewport, float seconds);
// Leaves the draw lists ready for gpu::end_frame().
void end_frame();
// Whether input is still queued or the layout still moving, so that another frame is needed.
bool is_unsettled();
Rect screen();

// Escape or a gamepad's B. Only the top layer gets it, and only once.
void press_back();
bool take_back();
// A key that went down, with no modifier, no text being typed and no dialog over the caller.
bool shortcut(ImGuiKey key);
// The same, and then again and again while it is held.
bool repeating_shortcut(ImGuiKey key);
// It differs whenever another set of cards and dialogs was drawn.
ImGuiID cards_shown();
bool is_dialog_open();
// The label of the widget that has the keyboard's or gamepad's focus.
const std::string& focused_label();

// For widgets and containers.
void begin_layer(std::string_view name);
// A layer over all others that takes no input.
void begin_overlay();
void end_layer();
// Whether a dialog lies over what is being drawn.
bool is_covered();
// Call it after ImGui::Begin() or BeginChild(): it keeps edges one pixel soft on a dense screen.
void sharpen_window();
void note_unsettled();
void note_card(ImGuiID card);
void note_focus(std::string_view label);
bool is_focus_lost();
// Call it while a widget is being dragged, so that its region does not scroll.
void keep_drag();
bool is_drag_kept();
void show_tooltip(std::string_view label, Rect beside);
bool has_text_boxes();
TextBoxState edit_in_text_box(std::string_view label, Rect place, size_t max_bytes, bool take_focus,
                              std::string& value);

}  // namespace menagerie::app::ui
