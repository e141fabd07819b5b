#include "app/screens/steering.hpp"

#include "app/gfx/paint.hpp"
#include "app/probe.hpp"

namespace menagerie::app {
namespace {

constexpr double kSlowSpeed = 0.6;
// A slower frame than this slows the game, so that nobody loses to a stall.
constexpr double kLongestStepMs = 250;

}  // namespace

void steer(App& app, Session& session, uint8_t pressed) {
    steer(session, app.inputs().held(app.profile().settings.key_layout), pressed);
}

void steer(Session& session, uint8_t held, uint8_t pressed) {
    session.input_period_ticks = kInputPeriodTicks;
    const uint8_t fire = bit_of(Button::Fire);
    if (const auto actions = host::actions_of(session.world()); !actions.empty()) {
        if ((pressed & fire) != 0) session.queue(actions.front().action);
        held &= ~fire;
        pressed &= ~fire;
    }
    // The first call notes a press that is already over, so that it still counts for one period.
    session.hold(held | pressed);
    session.hold(held);
}

void pass_steered_time(App& app, Session& session, double milliseconds) {
    const bool is_slow = app.profile().settings.slow && session.watched() == nullptr;
    session.marks.was_slowed |= is_slow && session.is_running();
    session.pass_time(std::min(milliseconds, kLongestStepMs) * (is_slow ? kSlowSpeed : 1));
}

TouchPad draw_touch_pad(const Inputs& inputs, std::string_view fire_icon, Rect place) {
    constexpr float kBase = 2 * kStickReachPoints + 24;
    constexpr float kKnob = 52;
    constexpr float kButton = 84;
    const bool overlays = place.width() > 500;
    const float opacity = overlays ? 0.5F : 1;
    const Vec2 inset{overlays ? 62 : 84, std::min(place.height() / 2, overlays ? 72.F : 110.F)};
    const Vec2 rest{place.min.x + inset.x, place.max.y - inset.y};
    const Vec2 fire = place.max - inset;
    const auto& thumb = inputs.stick();
    const Vec2 base = thumb ? thumb->origin : rest;
    disc(base, kBase / 2, faded(kInk, 0.3F * opacity));
    outline(Rect::around(base, {kBase, kBase}), faded(kPaper, opacity), kBase / 2 - 2, 3);
    plate(Rect::around(thumb ? thumb->at : rest, {kKnob, kKnob}), faded(kPaper, opacity),
          kKnob / 2);
    plate(Rect::around(fire, {kButton, kButton}),
          faded(inputs.is_fire_touched() ? kGold : kPaper, opacity), kButton / 2, 3);
    icon(fire_icon, fire, 52);
    probe::note_widget("stick", Rect::around(rest, {kBase, kBase}));
    probe::note_widget("fire", Rect::around(fire, {kButton, kButton}));
    const float zone_width = std::min(place.width() / 2, 260.F);
    return {place.cut_left(zone_width), place.cut_right(zone_width)};
}

}  // namespace menagerie::app
