#include "core/scene.hpp"

#include "core/pet/machines.hpp"

namespace menagerie {

uint8_t needs_of(const pet::World& eva) {
    using namespace pet;
    uint8_t needs = is_urgent(eva) ? kNeedsToilet : 0;
    if (eva.hunger != Hunger::Full) needs |= kNeedsFood;
    if (eva.hunger == Hunger::Starving) needs |= kStarving;
    if (eva.toilet == Toilet::Messy) needs |= kMessy;
    if (eva.sickness == Sickness::Sick) needs |= kSick;
    return needs;
}

MENAGERIE_BY_POINTER void pet::show(Scene& scene, const World& eva) {
    PetScene& shown = summary_in<PetScene>(scene);
    shown.mood = eva.mood;
    shown.growth = eva.growth;
    shown.form = eva.form;
    shown.life = eva.life;
    shown.needs = needs_of(eva);
    shown.health = eva.health;
    shown.happiness = eva.happiness;
    shown.discipline = eva.discipline;
    if (eva.life == Life::Awake && !is_due(eva, eva.time_to_settle)) {
        shown.answer = eva.answer;
        shown.answer_useless = eva.answer_useless;
    }
    if (!has_rules<2>(eva)) return;
    constexpr uint8_t kSunrise = 6;
    constexpr uint8_t kSunset = 20;
    shown.has_days = true;
    shown.is_night = eva.hour < kSunrise || eva.hour >= kSunset;
    shown.is_dark = !eva.lights_on;
    shown.sleep = eva.sleep;
    shown.egg = eva.egg;
    if (eva.growth == Growth::Child) shown.leaning = leaning(eva);
    shown.temperament = eva.temperament;
    shown.presents = eva.presents;
    shown.things = eva.things;
}

}  // namespace menagerie
