#include <imgui_internal.h>

#include <cmath>

#include "app/catalog/words.hpp"
#include "app/inspector/panels/panels.hpp"
#include "app/inspector/panels/parts.hpp"
#include "app/inspector/readings.hpp"
#include "app/text/time_words.hpp"
#include "app/ui/frame.hpp"

namespace menagerie::app::inspector {
namespace {

struct Zoom {
    std::string_view label;
    uint64_t ticks;
};

constexpr Zoom kZooms[] = {
    {"All", host::kLastTick}, {"10 min", 600'000}, {"30 s", 30'000}, {"1 s", 1000}};
constexpr float kNamePoints = 62;
constexpr float kLanePoints = 16;
constexpr float kKnobPoints = 13;  // half of the slider's knob, by which its track is shorter
constexpr double kKeyStepsAcross = 50;

// The ticks from `first` to `last`, spread over the width of `place`.
struct Ruler {
    Rect place;
    uint64_t first;
    uint64_t last;

    double span() const { return static_cast<double>(std::max<uint64_t>(last - first, 1)); }
    float x_of(uint64_t tick) const {
        const auto since = static_cast<double>(std::clamp(tick, first, last) - first);
        return place.min.x + place.width() * static_cast<float>(since / span());
    }
    uint64_t tick_at(double share) const {
        const double since = std::round(std::clamp(share, 0.0, 1.0) * span());
        return std::min(first + static_cast<uint64_t>(since), last);
    }
};

// The view keeps still while the present is inside it, so that the lanes do not slide
// away under a drag.
Ruler ruler_for(const Control& control, TimelineView& view, Rect place) {
    const uint64_t end = control.timeline().recording().end;
    const uint64_t now = control.session().tick();
    const uint64_t span = std::min(kZooms[view.zoom].ticks, end);
    const bool at_left_edge = now + span == view.last_tick && !ImGui::IsMouseDown(0);
    if (now + span < view.last_tick || at_left_edge) view.last_tick = now + span / 2;
    if (now == view.last_tick && !ImGui::IsMouseDown(0)) view.last_tick = now + span / 2;
    view.last_tick = std::clamp(std::max(view.last_tick, now), span, end);
    return {place, view.last_tick - span, view.last_tick};
}

void draw_lane(const host::Timeline& timeline, const host::MachineInfo& machine, const Ruler& ruler,
               Rect place) {
    const auto& lane = timeline.lane(machine.id);
    float left = place.min.x;
    for (size_t index = 0; index < lane.size() && lane[index].tick <= ruler.last; ++index) {
        const uint64_t end = index + 1 < lane.size() ? lane[index + 1].tick : timeline.ticks_read();
        const float right = ruler.x_of(end);
        if (right - left < 1) continue;
        const Rect run{{left, place.min.y}, {right, place.max.y}};
        fill(run, colour_of(lane[index].state));
        left = right;
        if (run.width() < 4) continue;
        fill({run.min, {run.min.x + 1, run.max.y}}, faded(kInk, 0.35F));
        // Where its name does not fit, a state shows its initial.
        std::string_view name = machine.states[lane[index].state];
        if (measure(name, kSmall).x + 4 > run.width()) name = name.substr(0, 1);
        if (run.width() > 12) text(name, run.centre(), kSmallCentred);
    }
}

// Each machine's name, which can be clicked, and its states over time.
void draw_lanes(Control& control, const Ruler& ruler) {
    Rect lanes = ruler.place;
    fill(lanes, kWhite);
    for (const host::MachineInfo& machine : control.machines()) {
        const Rect lane = lanes.cut_top(kLanePoints);
        const bool chosen = &machine == &control.machine();
        const Rect name{{lane.min.x - kNamePoints - kKnobPoints, lane.min.y},
                        {lane.min.x - 5, lane.max.y}};
        if (chosen) fill(name, kInk, 6);
        text(host::capitalised(machine.name), name.at({1, 0.5F}) - Vec2{4, 0},
             {.font = Font::Small,
              .colour = chosen ? kPaper : kInk,
              .align = kRightMiddle,
              .fit = name.width() - 4});
        if (ImGui::IsMouseClicked(0) && ImGui::IsWindowHovered() &&
            name.contains(ImGui::GetMousePos())) {
            control.select(machine.id);
        }
        draw_lane(control.timeline(), machine, ruler, {lane.min, lane.max - Vec2{0, 1}});
    }
}

// A slider in `place`. The lanes can be dragged too. Returns the tick that either was moved to.
std::optional<uint64_t> draw_scrubber(Rect place, const Ruler& ruler, uint64_t now) {
    ImGui::SetCursorScreenPos(place.min);
    double share = static_cast<double>(now - ruler.first) / ruler.span();
    const double key_step = std::max(1 / kKeyStepsAcross, 1 / ruler.span());
    const bool has_slid = ui::slider("Time", share, 0, 1, key_step, place.width());

    const Rect lanes = ruler.place;
    ImGui::SetCursorScreenPos(lanes.min);
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);  // keys use the slider
    ImGui::InvisibleButton("lanes", lanes.size());
    ImGui::PopItemFlag();
    ui::list_last_item("lanes");
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    // A quick drag may move and let go within one frame.
    if ((ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && ImGui::IsMousePosValid()) {
        ui::keep_drag();
        return ruler.tick_at((ImGui::GetMousePos().x - lanes.min.x) / lanes.width());
    }
    return has_slid ? std::optional(ruler.tick_at(share)) : std::nullopt;
}

// A line across the lanes, after which they are paler.
void draw_present(const Ruler& ruler, uint64_t now) {
    const Rect lanes = ruler.place;
    const float x = ruler.x_of(now);
    fill({{x, lanes.min.y}, lanes.max}, faded(kPaper, 0.45F));
    outline(lanes.inset(-1.5F), kInk, 3, 1.5F);
    fill({{x - 1.5F, lanes.min.y - 7}, {x + 1.5F, lanes.max.y + 3}}, kInk, 1.5F);
}

// The times at the two ends, with `advice` between them.
void draw_scale(const Ruler& ruler, std::string_view advice) {
    const Rect row = ui::reserve(kSmallLinePoints - 2).moved({0, -3});
    const auto note = [&](std::string_view words, float across) {
        text(words, {ruler.place.at({across, 0}).x, row.min.y},
             {.font = Font::Small, .colour = kSoftInk, .align = {across, 0}});
    };
    note(host::ticks_text(ruler.first), 0);
    note(advice, 0.5F);
    note(host::ticks_text(ruler.last), 1);
}

}  // namespace

float timeline_points(const Control& control) {
    const auto lanes = static_cast<float>(control.machines().size());
    return ui::kTouchPoints + lanes * kLanePoints + kSmallLinePoints;
}

void draw_timeline(Control& control, TimelineView& view) {
    const auto& machines = control.machines();
    Rect top = ui::reserve(ui::kTouchPoints - 6);
    if (ui::button_at(top.cut_left(kNamePoints - 4).inset({0, 4}), kZooms[view.zoom].label,
                      {.id = "zoom"})) {
        view.zoom = (view.zoom + 1) % std::size(kZooms);
    }
    top.cut_left(4);
    const Rect lanes = Rect::sized(
        top.at({0, 1}) + Vec2{kKnobPoints, 0},
        {top.width() - 2 * kKnobPoints, kLanePoints * static_cast<float>(machines.size())});
    const Ruler ruler = ruler_for(control, view, lanes);
    const uint64_t now =
        std::clamp(control.transport().wanted_tick().value_or(control.session().tick()),
                   ruler.first, ruler.last);

    const std::optional<uint64_t> wanted = draw_scrubber(top, ruler, now);
    draw_lanes(control, ruler);
    draw_present(ruler, now);
    draw_scale(ruler, control.transport().is_reading() ? "Reading…" : "Drag to rewind");
    if (wanted && *wanted != now) control.seek(*wanted);
}

}  // namespace menagerie::app::inspector
