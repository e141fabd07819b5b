#include <cmath>

#include "app/inspector/panels/panels.hpp"
#include "app/inspector/panels/parts.hpp"
#include "app/screens/chrome.hpp"
#include "app/text/time_words.hpp"
#include "app/ui/containers.hpp"

namespace menagerie::app::inspector {
namespace {

constexpr float kPadding = 6;
constexpr float kSpeedPoints = 122;
constexpr float kOneRowPoints = 600;
constexpr float kLargeWordsPoints = 440;  // of height
constexpr double kSeekSteps = 50;
constexpr uint64_t kDayTicks = 86'400'000;

void draw_pause_button(Transport& transport) {
    const bool ended = transport.is_at_end();
    const bool still = ended || transport.own()->paused;
    const char* label = still ? "Watch on" : "Hold";
    const char* icon = still ? "resume" : "pause";
    const ui::ButtonStyle style{.icon = ended ? "restart" : icon,
                                .look = ui::Look::Icon,
                                .colour = kAccent,
                                .is_default = true,
                                .id = "Watch or hold"};
    if (!ui::button(ended ? "Watch again" : label, style)) return;
    if (still) {
        transport.run();
    } else {
        transport.pause();
    }
}

void draw_seek_bar(Transport& transport, float width) {
    const Session& session = *transport.own();
    const auto end = static_cast<double>(session.whole().end);
    auto tick = static_cast<double>(transport.wanted_tick().value_or(session.tick()));
    if (ui::slider("Seek", tick, 0, end, std::ceil(end / kSeekSteps), width))
        transport.seek(static_cast<uint64_t>(tick));
}

void draw_time(Transport& transport, float width) {
    const Session& session = *transport.own();
    const Vec2 centre = ui::reserve(ui::kTouchPoints, width).centre();
    text(transport.wanted_tick() ? "Seeking" : host::clock_text(session.tick() / kTicksPerSecond),
         centre - Vec2{0, 9}, {.align = kCentred, .fit = width});
    text(session.watched() != nullptr
             ? "of " + host::clock_text(session.whole().end / kTicksPerSecond)
             : "taken over",
         centre + Vec2{0, 11},
         {.font = Font::Small, .colour = kSoftInk, .align = kCentred, .fit = width});
}

}  // namespace

bool draw_viewer_bar(Transport& transport, Rect& area) {
    const bool one_row = area.width() >= kOneRowPoints;
    const Rect bar = area.cut_bottom(ui::kTouchPoints * (one_row ? 1.F : 2.F) + 2 * kPadding + 4);
    ui::begin_region("viewer", bar, kPaper, kPadding);
    const float buttons = 2 * ui::kTouchPoints + kSpeedPoints + 3 * ui::kGap;
    const float rest = ImGui::GetContentRegionAvail().x - buttons;
    const float time = !one_row ? rest : transport.own()->whole().end < kDayTicks ? 84 : 140;
    if (!one_row) draw_seek_bar(transport, ui::kFullWidth);
    draw_pause_button(transport);
    ImGui::SameLine();
    const Rect speed = Rect::sized(ImGui::GetCursorScreenPos(), {kSpeedPoints, ui::kTouchPoints});
    transport.change_speed(draw_speed(speed, transport.own()->speed));
    ImGui::SameLine();
    if (one_row) {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + 3);
        draw_seek_bar(transport, rest - time - ui::kGap);
        ImGui::SameLine();
    }
    draw_time(transport, time);
    ImGui::SameLine();
    const bool stopped = ui::button("Stop watching", {.icon = "close", .look = ui::Look::Icon});
    ui::end_region();
    draw_findings(transport, area, area.height() >= kLargeWordsPoints);
    return stopped;
}

}  // namespace menagerie::app::inspector
