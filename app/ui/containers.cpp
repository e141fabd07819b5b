#include "app/ui/containers.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>
#include <string>

#include "app/ui/frame.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app::ui {
namespace {

constexpr float kCardRadius = 22;
constexpr float kCardMargin = 8;
constexpr float kCardBorder = 5;
constexpr float kDragPoints = 10;

// Dragging a region up or down scrolls it, even when the drag began on a button.
void scroll_by_dragging() {
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    const ImGuiIO& io = ImGui::GetIO();
    if (window->ScrollMax.y <= 0 || GImGui->HoveredWindow != window || is_drag_kept() ||
        io.MouseSource != ImGuiMouseSource_TouchScreen || !ImGui::IsMouseDown(0) ||
        GImGui->ActiveId == ImGui::GetWindowScrollbarID(window, ImGuiAxis_Y)) {
        return;
    }
    const ImVec2 reach = ImGui::GetMouseDragDelta(0, kDragPoints);
    if (std::abs(reach.y) <= std::abs(reach.x)) return;
    ImGui::ClearActiveID();
    ImGui::SetScrollY(window->Scroll.y - io.MouseDelta.y);
}

// Where a card keeps its height from one frame to the next. Cards do not nest.
ImGuiID g_card_key = 0;
float g_card_frame_points = 0;  // all of its height that is not content

// A card whose top `head_points` stay put while the rest scrolls. `draw_head` gets that strip.
template <class DrawHead>
void begin_sheet(std::string_view id, Rect area, float width, float head_points,
                 DrawHead draw_head) {
    const Rect room = area.inset(kCardMargin);
    g_card_key = ImGui::GetID(id.data(), id.data() + id.size());
    note_card(g_card_key);
    const float padding = std::min(room.width(), room.height()) < 400 ? 10 : 18;
    const float above = head_points == 0 ? 0 : head_points + padding / 2;
    g_card_frame_points = 2 * (padding + kCardBorder) + above;
    const float height = ImGui::GetStateStorage()->GetFloat(g_card_key, 0);
    // The first frame only measures, with everything clipped away.
    const bool measured = height > 0;
    const Vec2 size{std::min(width, room.width()),
                    measured ? std::min(height, room.height()) : room.height()};
    const Vec2 corner = room.centre() - size / 2.F;
    const Rect sheet = Rect::sized({std::floor(corner.x), std::floor(corner.y)}, size);
    Rect body = sheet.inset(kCardBorder);
    const Rect head = body.cut_top(above).inset({padding, 0}).cut_bottom(head_points);
    if (measured) {
        fill(sheet.moved({0, 5}), faded(kInk, 0.3F), kCardRadius);
        plate(sheet, kPaper, kCardRadius, 3);
        draw_head(head);
    }
    begin_region(id, body, 0, padding);
    const Rect shown = measured ? sheet : Rect{};
    ImGui::GetWindowDrawList()->PushClipRect(shown.min, shown.max, true);
}

}  // namespace

void begin_region(std::string_view id, Rect place, Colour background, float padding) {
    if (background != 0) fill(place, background);
    ImGui::SetCursorScreenPos(place.min);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    ImGui::BeginChild(ImGui::GetID(id.data(), id.data() + id.size()),
                      {std::max(place.width(), 1.F), std::max(place.height(), 1.F)},
                      ImGuiChildFlags_AlwaysUseWindowPadding,
                      ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    sharpen_window();
}

void end_region() {
    scroll_by_dragging();
    ImGui::EndChild();
}

void begin_card(std::string_view id, Rect area, float width) {
    begin_sheet(id, area, width, 0, [](Rect) {});
}

void end_card() {
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    const float height =
        std::ceil(window.DC.CursorMaxPos.y - window.DC.CursorStartPos.y) + g_card_frame_points;
    ImGui::GetWindowDrawList()->PopClipRect();
    end_region();
    float& kept = *ImGui::GetStateStorage()->GetFloatRef(g_card_key);
    if (std::abs(kept - height) > 1) note_unsettled();
    kept = height;
}

bool begin_dialog(std::string_view title, float width) {
    begin_layer(title);
    fill(screen(), faded(kNight, 0.55F));
    bool closed = false;
    begin_sheet("card", screen(), width, 40, [&](Rect head) {
        closed = button_at(head.cut_right(head.height()), "Close",
                           {.icon = "close", .look = Look::Icon});
        text(title, head.at({0, 0.5F}),
             {.font = Font::Heading, .align = kLeftMiddle, .fit = head.width()});
    });
    return !closed && !take_back();
}

void end_dialog() {
    end_card();
    end_layer();
}

}  // namespace menagerie::app::ui
