// What the screens of steered games share: the buttons' way into a session, and the touch controls.
#pragma once

#include "app/app.hpp"

namespace menagerie::app {

// A steered game reads the player's buttons 40 times a second. A press then takes 4.6 bits less in
// a link than it would at any tick, and so does its release: see docs/formats.md.
inline constexpr uint8_t kInputPeriodTicks = 25;

// Gives the session the buttons that are held, and those `pressed` since the last time. In a game
// that has actions, Fire gives the first.
void steer(Session& session, uint8_t held, uint8_t pressed);
void steer(App& app, Session& session, uint8_t pressed);
// Runs what so much real time is worth: less with Settings::slow, and little after a stall.
void pass_steered_time(App& app, Session& session, double milliseconds);

// The stick and the fire button, in the lower corners of `place`. Returns where they listen.
TouchPad draw_touch_pad(const Inputs& inputs, std::string_view fire_icon, Rect place);

}  // namespace menagerie::app
