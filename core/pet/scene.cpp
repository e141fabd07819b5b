#include "core/scene.hpp"

namespace menagerie {
namespace {

constexpr uint8_t when(bool condition, uint8_t flag) { return condition ? flag : 0; }

}  // namespace

uint8_t needs_of(const pet::World& eva) {
    using namespace pet;
    return when(eva.hunger != Hunger::Full, kNeedsFood) |
           when(eva.hunger == Hunger::Starving, kStarving) | when(is_urgent(eva), kNeedsToilet) |
           when(eva.toilet == Toilet::Messy, kMessy) | when(eva.sickness == Sickness::Sick, kSick);
}

void pet::show(Scene& scene, const World& eva) {
    PetScene& shown = summary_in<PetScene>(scene);
    shown.mood = eva.mood;
    shown.growth = eva.growth;
    shown.form = eva.form;
    shown.life = eva.life;
    shown.needs = needs_of(eva);
    shown.health = eva.health;
    shown.happiness = eva.happiness;
    shown.discipline = eva.discipline;
    if (eva.life == Life::Awake && eva.clock < eva.time_to_settle) {
        shown.answer = eva.answer;
        shown.answer_useless = eva.answer_useless;
    }
}

}  // namespace menagerie
