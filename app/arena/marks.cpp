#include "app/arena/marks.hpp"

#include <imgui.h>

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/probe.hpp"

namespace menagerie::app {
namespace {

constexpr Colour kDue = rgb(0xb03558);

Vec2 ground_at(const Stage& stage, Point at) { return stage.to_points(foot_of(at)); }

// distance() drops fractions of a pixel, so a reach goes a little further than its number.
float radius_of(const Stage& stage, uint8_t reach) {
    return (static_cast<float>(reach) + 0.5F) * kPixelsPerUnit * stage.scale();
}

Vec2 way_at(float angle) { return {std::cos(angle), std::sin(angle)}; }

// Begins a path round all that is within `radius` of a line.
ImDrawList& trace(Vec2 from, Vec2 to, float radius) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float angle = std::atan2(to.y - from.y, to.x - from.x);
    // Smooth edges need corners that are apart, even where the line has no length.
    constexpr float kHalfEnd = kTurn / 4 - 0.02F;
    list.PathArcTo(to, radius, angle - kHalfEnd, angle + kHalfEnd);
    list.PathArcTo(from, radius, angle + kTurn / 2 - kHalfEnd, angle + kTurn / 2 + kHalfEnd);
    return list;
}

void draw_danger(const Stage& stage, Vec2 from, Vec2 to, float radius) {
    trace(from, to, radius).PathFillConvex(faded(kBad, 0.42F));
    trace(from, to, radius).PathStroke(kInk, ImDrawFlags_Closed, 9 * stage.scale());
    trace(from, to, radius).PathStroke(kPaper, ImDrawFlags_Closed, 4 * stage.scale());
    if (stage.options.words)
        probe::note_place("danger", Rect{glm::min(from, to), glm::max(from, to)}.inset(-radius));
}

}  // namespace

void mark_lane(const Stage& stage, Point from, Point to, uint8_t reach, float due) {
    const Vec2 start = ground_at(stage, from);
    const Vec2 end = ground_at(stage, to);
    const float radius = radius_of(stage, reach);
    trace(start, glm::mix(start, end, due), radius).PathFillConvex(faded(kDue, 0.75F));
    draw_danger(stage, start, end, radius);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Arrowheads are counted from the far end, so that they keep still during the run.
    const float length = glm::distance(start, end);
    for (int arrow = 0; static_cast<float>(arrow) * radius < length; ++arrow) {
        const Vec2 way = (end - start) / length * radius;
        const Vec2 tip = end - way * (static_cast<float>(arrow) - 0.3F);
        const Vec2 across = Vec2{way.y, -way.x} * 0.4F;
        list.PathLineTo(tip - way * 0.3F + across);
        list.PathLineTo(tip);
        list.PathLineTo(tip - way * 0.3F - across);
        list.PathStroke(faded(kPaper, 0.8F), 0, 9 * stage.scale());
    }
}

void mark_ring(const Stage& stage, Point centre, uint8_t reach, float due) {
    const Vec2 at = ground_at(stage, centre);
    disc(at, radius_of(stage, reach) * due, faded(kDue, 0.75F));
    draw_danger(stage, at, at, radius_of(stage, reach));
}

void mark_range(const Stage& stage, Point centre, uint8_t reach) {
    constexpr int kDots = 36;
    const Vec2 at = ground_at(stage, centre);
    const float radius = radius_of(stage, reach);
    disc(at, radius, faded(kNight, 0.18F));
    for (int dot = 0; dot < kDots; ++dot) {
        disc(at + way_at(kTurn * static_cast<float>(dot) / kDots) * radius, 5 * stage.scale(),
             faded(kPaper, 0.7F));
    }
}

void draw_ripple(const Stage& stage, Point centre, uint8_t reach, float spread, Colour colour) {
    ImGui::GetWindowDrawList()->AddCircle(ground_at(stage, centre),
                                          radius_of(stage, reach) * spread,
                                          faded(colour, 2 * (1 - spread)), 0, 10 * stage.scale());
}

void raise_dust(Stage& stage, Point who, Colour colour) {
    if (!stage.every(stage.options.reduced_motion ? 0.12F : 0.03F)) return;
    stage.emit(foot_of(who), {.sprite = "fx/puff",
                              .colour = colour,
                              .size = 0.9F,
                              .drift = {0, -50},
                              .scatter = {40, 14},
                              .seconds = 0.5F});
}

void draw_dizzy_stars(const Stage& stage, Point who, Vec2 offset) {
    const float hertz = stage.options.reduced_motion ? 0 : 0.9F;
    for (const float phase : {0.F, 0.33F, 0.67F}) {
        const Vec2 round{44 * stage.wave(hertz, phase), 12 * stage.wave(hertz, phase + 0.25F)};
        stage.put("fx/star", place_of(who) + offset + round, {.scale = 0.62F, .tint = kInk});
        stage.put("fx/star", place_of(who) + offset + round, {.scale = 0.46F, .tint = kGold});
    }
}

}  // namespace menagerie::app
