#include "app/ui/focus.hpp"

#include <imgui_internal.h>

#include <utility>
#include <vector>

#include "app/ui/frame.hpp"

namespace menagerie::app::ui {
namespace {

struct Stops {
    std::vector<ImGuiID> ids;
    ImGuiID typing = 0;
    ImGuiID wanted = 0;  // from a press of Tab until the end of the next frame
    bool was_drawn = false;
};
Stops g_stops;

void focus_last_item() {
    ImGuiContext& context = *GImGui;
    ImGui::FocusWindow(context.CurrentWindow);
    ImGui::SetFocusID(context.LastItemData.ID, context.CurrentWindow);
    context.NavInitRequest = false;
    context.NavInitResult.Clear();
    context.NavIdIsAlive = true;
}

}  // namespace

void show_focus() {
    GImGui->NavDisableHighlight = false;
    GImGui->NavDisableMouseHover = true;
}

bool press_tab(bool backward) {
    const std::vector<ImGuiID>& ids = g_stops.ids;
    ImGuiID from = GImGui->NavDisableHighlight ? 0 : GImGui->NavId;
    if (g_stops.typing != 0) from = std::exchange(g_stops.typing, 0);
    if (g_stops.wanted != 0 && !g_stops.was_drawn) from = g_stops.wanted;
    auto at = std::find(ids.begin(), ids.end(), from) - ids.begin();
    if (at == std::ssize(ids) && !backward) at = -1;
    at += backward ? -1 : 1;
    const bool stays = at >= 0 && at < std::ssize(ids);
    g_stops.wanted = stays ? ids[at] : 0;
    g_stops.was_drawn = false;
    if (!stays) GImGui->NavDisableHighlight = true;
    return stays;
}

void forget_tab_stops() {
    g_stops = {.ids = {}, .wanted = g_stops.was_drawn ? 0 : g_stops.wanted, .was_drawn = true};
}

bool add_tab_stop() {
    const ImGuiLastItemData& item = GImGui->LastItemData;
    if (is_covered() || (item.InFlags & ImGuiItemFlags_NoNav) != 0) return false;
    g_stops.ids.push_back(item.ID);
    if (item.ID != g_stops.wanted) return false;
    ImGui::ClearActiveID();
    focus_last_item();
    show_focus();
    ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleEdgeY);
    note_unsettled();
    return true;
}

void note_typing() { g_stops.typing = GImGui->LastItemData.ID; }

void offer_focus() {
    ImGuiContext& context = *GImGui;
    int& last_frame = *ImGui::GetStateStorage()->GetIntRef(context.LastItemData.ID, -1);
    const bool appeared = last_frame != context.FrameCount - 1;
    last_frame = context.FrameCount;
    if (is_covered() || g_stops.wanted != 0 || !(appeared || is_focus_lost())) return;
    // Moving the focus shows its ring, which only a player with keys or a gamepad wants.
    const bool ring_hidden = context.NavDisableHighlight;
    const bool mouse_ignored = context.NavDisableMouseHover;
    focus_last_item();
    context.NavDisableHighlight = ring_hidden;
    context.NavDisableMouseHover = mouse_ignored;
}

}  // namespace menagerie::app::ui
