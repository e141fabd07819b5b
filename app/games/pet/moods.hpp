// How each of Eva's moods looks and moves, so that it can be told without its label.
#pragma once

#include "app/games/pet/view.hpp"

namespace menagerie::app {

struct MoodLook {
    std::string_view face;  // of public/art/pet/face-*.svg
    Colour badge;           // behind the mood's name
    Colour tint;            // of her body
    float gloom;            // how much the room darkens
    Posture (*motion)(const Stage& stage);
    // Gives off the mood's particles. `head` is the top of her head, `height` above her feet.
    void (*sparkle)(Stage& stage, Vec2 head, float height);
};

const MoodLook& look_of(pet::Mood mood);

}  // namespace menagerie::app
