// The game's own widgets. Each works by mouse, touch, keyboard and gamepad, and tells the probe
// where it is. They flow down the current region like Dear ImGui's, which are themed to match and
// may be mixed in; ImGui::SameLine() works between them. Labels are plain text, never formats.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "app/gfx/paint.hpp"
#include "app/gfx/text.hpp"

namespace menagerie::app::ui {

// The height of a widget, which is what a finger needs.
constexpr float kTouchPoints = 44;
constexpr float kGap = 8;
// As a width: all that is left of the row.
constexpr float kFullWidth = -1;

enum class Look : uint8_t {
    Row,   // the icon, then the label
    Tile,  // the icon above the label
    Icon,  // the icon alone; the label is its tooltip
    Bare,  // the face alone, for the caller to draw on
};

struct ButtonStyle {
    std::string_view icon{};  // of public/art/icons
    Look look = Look::Row;
    Colour colour = kWhite;  // kAccent for the main one, kGold for one that is on
    float width = 0;         // 0 fits the label
    float height = kTouchPoints;
    bool is_default = false;  // takes the keyboard's and gamepad's focus when it appears
    bool enabled = true;
    bool repeats = false;   // while it is held
    std::string_view id{};  // for Dear ImGui and the probe, if the label will not do
};

bool button(std::string_view label, const ButtonStyle& style = {});
bool button_at(Rect place, std::string_view label, const ButtonStyle& style = {});
// The width of one of `count` widgets that share what is left of the row.
float shared_width(int count);

// Each of these fills the row, and returns whether it changed the value.
bool toggle(std::string_view label, bool& on, std::string_view icon = {});
// One button for each option, of which one is chosen.
bool choice(std::span<const std::string_view> options, int& chosen);
// Left and right move it by `step`. It shows no label; the probe and screen readers use that.
bool slider(std::string_view label, double& value, double least, double most, double step,
            float width = kFullWidth);

struct Typing {
    bool changed = false;
    bool submitted = false;  // by Enter
};
// One line, cut between characters to `max_bytes`. In the browser it is an HTML input.
Typing text_field(std::string_view label, std::string& value, size_t max_bytes,
                  float width = kFullWidth);
// Starts the typing in the next text field.
void focus_next_field();

// Wrapped to the row. An `align.x` of 0.5 centres it.
void paragraph(std::string_view words, TextStyle style = {});
// Takes room in the flow for the caller to draw in.
Rect reserve(float height, float width = kFullWidth);
// A gauge that is filled to `share`, from 0 to 1.
void bar(Rect place, float share, Colour colour);

// Where the widget lies that was drawn last.
Rect last_item();
// Tells the probe and Tab of the Dear ImGui widget that was drawn last. Returns whether Tab has
// just brought the focus to it.
bool list_last_item(std::string_view id);

}  // namespace menagerie::app::ui
