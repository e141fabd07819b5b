// What there is to draw of Eva, and her 1-bit picture.
#pragma once

#include "core/base/description.hpp"
#include "core/pet/world.hpp"

namespace menagerie {

// PetScene::needs
constexpr uint8_t kNeedsFood = 1;
constexpr uint8_t kStarving = 2;
constexpr uint8_t kNeedsToilet = 4;
constexpr uint8_t kMessy = 8;
constexpr uint8_t kSick = 16;

struct PetScene {
    pet::Mood mood;
    pet::Growth growth;
    pet::Form form;
    pet::Life life;
    uint8_t needs;
    uint8_t health;
    uint8_t happiness;
    uint8_t discipline;
    Action answer;  // the action that she is answering, or None
    bool answer_useless;

    // All of these are 0 under version 1.
    bool has_days;
    bool is_night;  // outside her window
    bool is_dark;
    pet::Sleep sleep;
    pet::Egg egg;
    pet::Form leaning;  // of a Child
    pet::Temperament temperament;
    uint8_t presents;
    uint8_t things;
};

// Her needs as PetScene::needs has them: 0 when she needs nothing.
uint8_t needs_of(const pet::World& eva);

namespace pet {

void show(Scene& scene, const World& eva);
void draw_emblem(mono::Page& page, const Scene& scene, uint8_t x, uint8_t pulse);

}  // namespace pet

namespace mono {

constexpr uint8_t kEvaMiddle = 54;

void draw_pet_scene(Page& page, const Scene& scene, uint8_t cursor);

// `x` is her middle, and `ground` the row under her feet.
void draw_eva(Page& page, const PetScene& eva, uint8_t pulse, uint8_t x, int8_t ground);

}  // namespace mono
}  // namespace menagerie
