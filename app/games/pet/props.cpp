#include "app/games/pet/props.hpp"

#include <cmath>
#include <glm/common.hpp>

#include "app/games/pet/room.hpp"

namespace menagerie::app {

void draw_prop(Stage& stage, const Answering& answer, Vec2 head) {
    const float age = answer.seconds;
    const float presence = std::clamp(std::min(age * 7, (kAnswerSeconds - age) * 5), 0.F, 1.F);
    const float sway = stage.options.reduced_motion ? 0 : stage.wave(3);
    const Vec2 side = kRug + Vec2{215, 25};
    Pose pose = kProp;
    pose.stretch = {presence, presence};
    const auto put = [&](std::string_view name, Vec2 at, float angle) {
        pose.angle = angle;
        stage.put(name, at, pose);
        if (answer.is_useless)
            stage.put("icons/close", at + Vec2{45, -140}, {.scale = 1.1F, .stretch = pose.stretch});
    };
    const auto sprinkle = [&](Vec2 at, std::string_view name, Colour colour) {
        if (answer.is_useless || !stage.every(0.14F)) return;
        stage.emit(at, {.sprite = name,
                        .colour = colour,
                        .size = 0.6F,
                        .spread = 70,
                        .drift = {0, -110},
                        .scatter = {70, 30}});
    };
    switch (answer.action) {
        case Action::Play:
            stage.shadow(side, 130, presence);
            pose.anchor = {0.5F, 0.56F};
            return put("pet/ball", side - Vec2{0, 65 + 190 * std::abs(std::sin(age * 5))}, age * 5);
        case Action::Tickle:
            return put("pet/feather", side + Vec2{-10 + 16 * sway, -40}, -0.9F + 0.3F * sway);
        case Action::Spank:
            pose.scale = 2.1F;
            return put("icons/spank", side + Vec2{-30 + 70 * std::min(age * 3, 1.F), -50}, -0.5F);
        case Action::Feed:
            sprinkle(side - Vec2{70, 120}, "fx/star", kGold);
            return put("pet/food", side - Vec2{25, 0}, 0);
        case Action::Toilet:
            sprinkle(side - Vec2{0, 150}, "fx/bubble", kSky);
            pose.scale = 1.7F;
            return put("pet/potty", side + Vec2{30, 10}, 0);
        case Action::Medicine:
            sprinkle(head + Vec2{0, 60}, "fx/plus", kGood);
            return put("pet/medicine", side - Vec2{0, answer.is_useless ? 0 : 70},
                       answer.is_useless ? 0 : -std::min(age * 2, 0.9F));
        default:
            sprinkle(kMessPlace - Vec2{0, 40}, "fx/spark", kWhite);
            pose.scale = 1.7F;
            return put("pet/broom", kMessPlace + Vec2{45 * sway - 20, 0}, 0.25F * sway);
    }
}

void draw_unwrapping(Stage& stage, pet::Thing thing, float seconds) {
    constexpr Vec2 kHeld = kRug + Vec2{235, 20};
    constexpr float kHeldScale = 1.5F;
    const bool is_still = stage.options.reduced_motion;
    Pose pose{.scale = kHeldScale, .anchor = kProp.anchor};
    if (seconds < kOpenSeconds) {
        pose.angle = is_still ? 0 : 0.14F * stage.wave(5);
        return stage.put("pet/present", kHeld, pose);
    }
    if (seconds < kHoldSeconds && stage.every(0.2F)) {
        stage.emit(
            kHeld - Vec2{0, 90},
            {.sprite = "fx/spark", .colour = kGold, .count = 3, .size = 0.7F, .spread = 220});
    }
    const ThingPlace place = place_of(thing);
    const float flown = is_still ? 0 : glm::smoothstep(kHoldSeconds, kGiftSeconds, seconds);
    pose.stretch *= glm::mix(1.F, place.scale / kHeldScale, flown);
    stage.put(sprite_of(thing),
              glm::mix(kHeld, place.foot, flown) - Vec2{0, 500 * flown * (1 - flown)}, pose);
}

}  // namespace menagerie::app
