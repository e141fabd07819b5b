#include "app/ui/columns.hpp"

#include <imgui_internal.h>

#include <cmath>

#include "app/ui/widgets.hpp"

namespace menagerie::app::ui {
namespace {

constexpr float kMarginPoints = 2;  // above and below

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): GLM's vectors only lack noexcept
Rect g_columns;  // as far down as they have come
float g_column_points = 0;

// Widgets take their width from this edge.
float& right_edge() { return ImGui::GetCurrentWindow()->ContentRegionRect.Max.x; }

void begin_column(float left) {
    ImGui::SetCursorScreenPos({left, g_columns.min.y + kMarginPoints});
    right_edge() = left + g_column_points;
    ImGui::BeginGroup();
}

void end_column() {
    ImGui::EndGroup();
    g_columns.max.y = std::max(g_columns.max.y, ImGui::GetItemRectMax().y + kMarginPoints);
    right_edge() = g_columns.max.x;
}

}  // namespace

void begin_columns() {
    g_columns = Rect::sized(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, 0});
    g_column_points = std::floor((g_columns.width() - kGap) / 2);
    begin_column(g_columns.min.x);
}

void next_column() {
    end_column();
    begin_column(g_columns.max.x - g_column_points);
}

void end_columns() {
    end_column();
    ImGui::SetCursorScreenPos(g_columns.min);
    ImGui::Dummy(g_columns.size());
}

}  // namespace menagerie::app::ui
