// What shows beside Eva while she answers an action: a ball, a bowl, a present and so on.
#pragma once

#include "app/view/stage.hpp"
#include "core/pet/world.hpp"

namespace menagerie::app {

// For whatever stands on her floor.
constexpr Pose kProp{.scale = 1.33F, .anchor = {0.5F, 0.94F}};

constexpr float kAnswerSeconds = 1.8F;
// A present is shaken, opened and held up, and then flies to its place.
constexpr float kOpenSeconds = 0.6F;
constexpr float kHoldSeconds = 2.4F;
constexpr float kGiftSeconds = 3.2F;

// The action that she answered last.
struct Answering {
    Action action = Action::None;
    bool is_useless = false;
    float seconds = 0;  // since it was given
};

// For any action but a gift. `head` is the top of her head.
void draw_prop(Stage& stage, const Answering& answer, Vec2 head);
// `seconds` have passed since she was given it.
void draw_unwrapping(Stage& stage, pet::Thing thing, float seconds);

}  // namespace menagerie::app
