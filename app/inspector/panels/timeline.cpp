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

// The view keeps still while the present is inside it, so that dragging does not move the ground.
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
    Rect lanes = Rect::sized(
        top.at({0, 1}) + Vec2{kKnobPoints, 0},
        {top.width() - 2 * kKnobPoints, kLanePoints * static_cast<float>(machines.size())});
    const Ruler ruler = ruler_for(control, view, lanes);
    const uint64_t now =
        std::clamp(control.transport().wanted_tick().value_or(control.session().tick()),
                   ruler.first, ruler.last);

    ImGui::SetCursorScreenPos(top.min);
    double share = static_cast<double>(now - ruler.first) / ruler.span();
    const double key_step = std::max(1 / kKeyStepsAcross, 1 / ruler.span());
    bool moved = ui::slider("Time", share, 0, 1, key_step, top.width());
    ImGui::SetCursorScreenPos(lanes.min);
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);  // keys use the slider
    ImGui::InvisibleButton("lanes", lanes.size());
    ImGui::PopItemFlag();
    ui::list_last_item("lanes");
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    // A quick drag may move and let go within one frame.
    if ((ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && ImGui::IsMousePosValid()) {
        ui::keep_drag();
        share = (ImGui::GetMousePos().x - lanes.min.x) / lanes.width();
        moved = true;
    }

    fill(lanes, kWhite);
    for (const host::MachineInfo& machine : machines) {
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
    const Rect all = ruler.place;
    const float x = ruler.x_of(now);
    fill({{x, all.min.y}, all.max}, faded(kPaper, 0.45F));
    outline(all.inset(-1.5F), kInk, 3, 1.5F);
    fill({{x - 1.5F, all.min.y - 7}, {x + 1.5F, all.max.y + 3}}, kInk, 1.5F);

    const Rect scale = ui::reserve(kSmallLinePoints - 2).moved({0, -3});
    text(host::ticks_text(ruler.first), {all.min.x, scale.min.y}, kAside);
    const auto note = [&](std::string_view words, float across) {
        text(words, {all.at({across, 0}).x, scale.min.y},
             {.font = Font::Small, .colour = kSoftInk, .align = {across, 0}});
    };
    note(control.transport().is_reading() ? "Reading…" : "Drag to rewind", 0.5F);
    note(host::ticks_text(ruler.last), 1);
    if (moved && ruler.tick_at(share) != now) control.seek(ruler.tick_at(share));
}

}  // namespace menagerie::app::inspector
