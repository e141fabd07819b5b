#include "app/inspector/panels/parts.hpp"

#include <glm/geometric.hpp>

#include "app/ui/frame.hpp"

namespace menagerie::app::inspector {

Colour colour_of(uint8_t state) {
    constexpr Colour kColours[] = {kMint,  kGold,   kSky,  kRose,  kLeaf,
                                   kLilac, kAccent, kTeal, kPeach, kStone};
    return kColours[state % std::size(kColours)];
}

ListRow list_row(const std::string& id, std::string_view spoken, float height, Colour colour) {
    constexpr float kRadius = 9;
    const Rect place =
        Rect::sized(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, height});
    const bool pressed = ImGui::InvisibleButton(id.c_str(), place.size());
    ui::list_last_item(id);
    if (!ImGui::IsItemVisible()) return {place, false, pressed};
    fill(place, colour, kRadius);
    if (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible) {
        outline(place.inset(-2), kInk, kRadius + 2, 4);
        outline(place.inset(-1), kGold, kRadius + 1, 2.5F);
        ui::note_focus(spoken);
    } else if (ImGui::IsItemHovered()) {
        fill(place, faded(kGold, 0.25F), kRadius);
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    return {place, true, pressed};
}

bool reveal(Rect place) {
    const float above = place.min.y - ImGui::GetWindowPos().y;
    const float hidden = place.max.y - ImGui::GetWindowPos().y - ImGui::GetWindowHeight();
    if (hidden > 0 || above < 0) {
        ImGui::SetScrollY(ImGui::GetScrollY() + (above < 0 ? above : std::min(hidden, above)));
        ui::note_unsettled();
    }
    return !ImGui::IsWindowAppearing();
}

bool sign_button(Rect place, std::string_view label, std::string_view sign) {
    const bool pressed = ui::button_at(place, label, {.look = ui::Look::Bare});
    text(sign, place.centre() - Vec2{0, 2}, {.font = Font::Heading, .align = kCentred});
    return pressed;
}

void heading(std::string_view words) { text(words, ui::reserve(24).at({0, 1}), {.align = {0, 1}}); }

void pill(std::string_view words, Vec2 centre, Colour colour) {
    constexpr float kHeight = 22;
    const float width = std::max(measure(words, kSmall).x + 14, kHeight);
    plate(Rect::around(centre, {width, kHeight}), colour, kHeight / 2, 1.5F);
    text(words, centre, kSmallCentred);
}

std::string breakpoint_verb(bool is_set) {
    return is_set ? "Remove the breakpoint on " : "Break on ";
}

// It has a pause sign, for those who cannot tell it by its colour.
void breakpoint_mark(Vec2 centre) {
    plate(Rect::around(centre, {18, 18}), kBad, 9, 1.5F);
    for (const float side : {-2.F, 2.F}) fill(Rect::around(centre + Vec2{side, 0}, {2, 7}), kWhite);
}

void arrow_head(Vec2 base, Vec2 tip, Colour colour, float width) {
    const Vec2 along = tip - base;
    const Vec2 across = Vec2{-along.y, along.x} * (width / 2 / std::max(glm::length(along), 1.F));
    ImGui::GetWindowDrawList()->AddTriangleFilled(tip, base + across, base - across, colour);
}

}  // namespace menagerie::app::inspector
