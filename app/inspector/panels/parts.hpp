// The colours and small pieces that the inspector's panels share.
#pragma once

#include <imgui.h>

#include "app/gfx/text_styles.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app::inspector {

constexpr float kSmallButtonPoints = 36;

// A state has one colour in the list of machines, the diagram, the log and the timeline.
Colour colour_of(uint8_t state);

// A flat row of a list, for the caller to draw on. It can be pressed like any button.
struct ListRow {
    Rect place;
    bool visible;
    bool pressed;
};
ListRow list_row(const std::string& id, std::string_view spoken, float height,
                 Colour colour = kWhite);

// Scrolls the region as far as it takes to show `place`, or else its top. Returns false while the
// region does not yet know how far it can scroll.
bool reveal(Rect place);

// A button that shows only a `sign`, such as an arrow. The probe and screen readers get `label`.
bool sign_button(Rect place, std::string_view label, std::string_view sign);
void heading(std::string_view words);
// Small words in a rounded plate that is `centre`d there.
void pill(std::string_view words, Vec2 centre, Colour colour);
// How the label begins of something that sets or removes a breakpoint.
std::string breakpoint_verb(bool is_set);
void breakpoint_mark(Vec2 centre);
void arrow_head(Vec2 base, Vec2 tip, Colour colour, float width);

}  // namespace menagerie::app::inspector
