#include "app/ui/widgets.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>
#include <utility>

#include "app/probe.hpp"
#include "app/ui/focus.hpp"
#include "app/ui/frame.hpp"
#include "app/ui/typed_text.hpp"

namespace menagerie::app::ui {
namespace {

constexpr float kRadius = 13;
constexpr float kLip = 3;  // the side of a button, which pressing pushes in
constexpr float kIconPoints = 26;
constexpr float kPadding = 12;

struct Touch {
    ImGuiID id = 0;
    bool visible = false;
    bool pressed = false;
    bool hovered = false;
    bool held = false;
    bool focused = false;  // by keyboard or gamepad
    bool tabbed_to = false;
};

Rect next_place(float width, float height) {
    if (width == kFullWidth) width = ImGui::GetContentRegionAvail().x;
    return Rect::sized(ImGui::GetCursorScreenPos(), {width, height});
}

// The text field that is to take the typing as soon as it is in view.
ImGuiID g_wanted_field = 0;
bool g_wants_next_field = false;

// Makes `place` an item that can be pressed and focused.
Touch interact(Rect place, std::string_view name, std::string_view spoken,
               const ButtonStyle& style = {}) {
    const ImRect box(place.min, place.max);
    Touch touch{ImGui::GetID(name.data(), name.data() + name.size())};
    ImGui::SetCursorScreenPos(place.min);
    ImGui::ItemSize(box);
    touch.visible =
        ImGui::ItemAdd(box, touch.id, nullptr, style.enabled ? 0 : ImGuiItemFlags_Disabled);
    if (!style.enabled) return touch;
    touch.tabbed_to = list_last_item(name);
    if (style.is_default) offer_focus();
    if (!touch.visible) return touch;
    touch.pressed = ImGui::ButtonBehavior(box, touch.id, &touch.hovered, &touch.held,
                                          style.repeats ? ImGuiButtonFlags_Repeat : 0);
    if (touch.held && style.repeats) note_unsettled();
    if (touch.pressed) note_unsettled();  // the next frame shows what came of it
    touch.focused = GImGui->NavId == touch.id && !GImGui->NavDisableHighlight;
    if (touch.focused) note_focus(spoken);
    if (touch.hovered && !touch.focused) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return touch;
}

void draw_focus(Rect place, const Touch& touch, float radius) {
    if (!touch.focused) return;
    outline(place.inset(-5), kInk, radius + 4, 5);
    outline(place.inset(-3.5F), kGold, radius + 3, 3.5F);
}

// Returns the face.
Rect draw_key(Rect place, const Touch& touch, Colour colour, bool sunk) {
    const float radius = std::min(kRadius, place.height() / 3);
    draw_focus(place, touch, radius);
    if (sunk) place.cut_top(kLip - 1);
    fill(place, kInk, radius);
    place.cut_bottom(sunk ? 0 : kLip - 1);
    plate(place, colour, radius);
    if (touch.hovered)
        fill(place.inset(2), faded(colour == kWhite ? kGold : kWhite, 0.3F), radius - 2);
    return place;
}

void draw_label(Rect face, std::string_view label, const ButtonStyle& style) {
    if (style.look == Look::Icon) {
        icon(style.icon, face.centre(), std::min(face.width(), face.height()) * 0.66F);
    } else if (style.look == Look::Tile) {
        text(label, face.cut_bottom(24).at({0.5F, 0.4F}),
             {.font = Font::Small, .align = kCentred, .fit = face.width() - 4});
        icon(style.icon, face.centre() + Vec2{0, 3},
             std::min(face.height() - 6, face.width() - 16));
    } else if (style.look == Look::Row) {
        const float icon_room = style.icon.empty() ? 0 : kIconPoints + 6;
        TextStyle words{.align = kLeftMiddle};
        const float room = face.width() - icon_room - kPadding;
        if (measure(label, words).x > room || face.height() < 30) words.font = Font::Small;
        words.fit = room;
        const Vec2 left = face.centre() - Vec2{(measure(label, words).x + icon_room) / 2, 0};
        if (icon_room > 0) icon(style.icon, left + Vec2{kIconPoints / 2, 0}, kIconPoints);
        text(label, left + Vec2{icon_room, 0}, words);
    }
}

// Knowing this, the linker leaves Dear ImGui's text editor out of the page.
#ifdef __EMSCRIPTEN__
constexpr bool kAlwaysHasTextBoxes = true;
#else
constexpr bool kAlwaysHasTextBoxes = false;
#endif

Typing edit_with_imgui(Rect place, std::string_view label, std::string& value, size_t max_bytes) {
    std::string buffer = value;
    buffer.resize(max_bytes + 1);
    ImGui::SetCursorScreenPos(place.min);
    ImGui::SetNextItemWidth(place.width());
    ImGui::PushID(label.data(), label.data() + label.size());
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {kPadding, (place.height() - ImGui::GetFontSize()) / 2});
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
    const bool is_drawn_by_us = needs_spare_font(value);
    for (const ImGuiCol part : {ImGuiCol_Text, ImGuiCol_TextSelectedBg})
        ImGui::PushStyleColor(part, is_drawn_by_us ? 0 : ImGui::GetColorU32(part));
    const bool changed =
        ImGui::InputText("##text", buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleColor(3);
    ImGui::PopStyleVar(2);
    ImGui::PopID();
    const bool submitted = ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter);
    if (ImGui::IsItemActive()) note_typing();
    if (list_last_item(label) || std::exchange(g_wants_next_field, false)) {
        ImGui::ActivateItemByID(ImGui::GetItemID());
        GImGui->NavNextActivateFlags = ImGuiActivateFlags_PreferInput;
    }
    if (changed) value = buffer.substr(0, buffer.find('\0'));
    if (is_drawn_by_us) draw_typed_text(place.inset({kPadding, 3}), value);
    return {changed, submitted};
}

}  // namespace

bool button_at(Rect place, std::string_view label, const ButtonStyle& style) {
    const Touch touch = interact(place, style.id.empty() ? label : style.id, label, style);
    if (!touch.visible) return false;
    const Rect face = draw_key(place, touch, style.colour, touch.held && touch.hovered);
    draw_label(face, label, style);
    if (!style.enabled) fill(place, faded(kPaper, 0.6F), std::min(kRadius, place.height() / 3));
    if (style.look == Look::Icon && (touch.hovered || touch.focused)) show_tooltip(label, place);
    return touch.pressed;
}

bool button(std::string_view label, const ButtonStyle& style) {
    float width = style.width;
    if (width == 0 && style.look == Look::Icon) width = style.height;
    if (width == 0)
        width = measure(label).x + 2 * kPadding + (style.icon.empty() ? 0 : kIconPoints + 6);
    return button_at(next_place(width, style.height), label, style);
}

float shared_width(int count) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    return std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count) - gap);
}

bool toggle(std::string_view label, bool& on, std::string_view icon_name) {
    Rect row = next_place(kFullWidth, kTouchPoints - 6);
    const Touch touch = interact(row, label, std::string(label) + (on ? ", on" : ", off"));
    if (touch.pressed) on = !on;
    if (touch.hovered) fill(row, faded(kGold, 0.25F), kRadius);
    draw_focus(row, touch, kRadius);
    const Rect track = Rect::around(row.cut_right(60).centre(), {52, 28});
    plate(track, on ? kLeaf : kPaperShade, 14);
    const Vec2 knob = track.at({on ? 0.73F : 0.27F, 0.5F});
    plate(Rect::around(knob, {28, 28}), kWhite, 14);
    if (on) icon("check", knob, 17);
    if (!icon_name.empty()) icon(icon_name, row.cut_left(kIconPoints + 8).centre(), kIconPoints);
    text(label, row.at({0, 0.5F}) + Vec2{4, 0}, {.align = kLeftMiddle, .fit = row.width() - 4});
    return touch.pressed;
}

bool choice(std::span<const std::string_view> options, int& chosen) {
    const int before = chosen;
    const auto count = static_cast<int>(options.size());
    const float width = shared_width(count);
    for (int index = 0; index < count; ++index) {
        if (index > 0) ImGui::SameLine();
        const bool on = index == before;
        if (button(options[index],
                   {.icon = on ? "check" : "", .colour = on ? kGold : kWhite, .width = width})) {
            chosen = index;
        }
    }
    return chosen != before;
}

bool slider(std::string_view label, double& value, double least, double most, double step,
            float width) {
    constexpr float kKnob = 26;
    const double before = value;
    const Rect row = next_place(width, kTouchPoints - 6);
    const Rect track = Rect::around(row.centre(), {row.width() - kKnob, 12});
    const Touch touch = interact(row, label, label);
    if (touch.held && GImGui->ActiveIdSource == ImGuiInputSource_Mouse) {
        keep_drag();
        const double share = (ImGui::GetMousePos().x - track.min.x) / track.width();
        value = std::clamp(least + share * (most - least), least, most);
    }
    const ImGuiDir way = GImGui->NavMoveDir;
    if (GImGui->NavId == touch.id && GImGui->NavMoveScoringItems &&
        (way == ImGuiDir_Left || way == ImGuiDir_Right)) {
        // At its end the key moves on to the next widget.
        value = std::clamp(value + (way == ImGuiDir_Left ? -step : step), least, most);
        if (value != before) ImGui::NavMoveRequestCancel();
    }
    const auto share = static_cast<float>(most > least ? (value - least) / (most - least) : 0);
    draw_focus(row, touch, kRadius);
    bar(track, share, kAccent);
    plate(Rect::around(track.at({share, 0.5F}), {kKnob, kKnob}), touch.hovered ? kGold : kWhite,
          kKnob / 2);
    return value != before;
}

void focus_next_field() { g_wants_next_field = true; }

Typing text_field(std::string_view label, std::string& value, size_t max_bytes, float width) {
    const Rect place = next_place(width, kTouchPoints);
    plate(place, kWhite, kRadius);
    if (!kAlwaysHasTextBoxes && !has_text_boxes())
        return edit_with_imgui(place, label, value, max_bytes);
    const Touch touch = interact(place, label, label);
    draw_focus(place, touch, kRadius);
    if (std::exchange(g_wants_next_field, false) || touch.pressed || touch.tabbed_to)
        g_wanted_field = touch.id;
    const Rect inside = place.inset({kPadding, 3});
    // Nothing can clip or cover an HTML input, so it is there only while it is in full view.
    const ImRect& view = ImGui::GetCurrentWindow()->ClipRect;
    if (is_covered() || !view.Contains(ImRect(inside.min, inside.max))) {
        text(value, inside.at({0, 0.5F}), {.align = kLeftMiddle, .fit = inside.width()});
        return {};
    }
    const std::string before = value;
    const bool takes_focus = g_wanted_field == touch.id;
    if (takes_focus) g_wanted_field = 0;
    const TextBoxState box = edit_in_text_box(label, inside, max_bytes, takes_focus, value);
    if (box.has_focus) note_typing();
    return {value != before, box.submitted};
}

void paragraph(std::string_view words, TextStyle style) {
    style.wrap = ImGui::GetContentRegionAvail().x;
    style.align.y = 0;
    const Rect place = reserve(measure(words, style).y);
    if (ImGui::IsItemVisible()) text(words, place.at(style.align), style);
}

Rect reserve(float height, float width) {
    const Rect place = next_place(width, height);
    ImGui::Dummy(place.size());
    return place;
}

void bar(Rect place, float share, Colour colour) {
    const float line = place.height() < 10 ? 1 : 2;
    plate(place, kPaperShade, place.height() / 2, line);
    if (share <= 0) return;
    Rect inside = Rect{snapped(place.min), snapped(place.max)}.inset(snapped({line, line}));
    const float width = std::max(inside.width() * std::min(share, 1.F), inside.height() / 2);
    fill(inside.cut_left(width), colour, inside.height() / 2);
}

Rect last_item() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }

bool list_last_item(std::string_view id) {
    if (!is_covered()) probe::note_widget(id, last_item());
    return add_tab_stop();
}

}  // namespace menagerie::app::ui
