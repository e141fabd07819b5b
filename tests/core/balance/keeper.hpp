// What simulated keepers have in common.
#pragma once

#include "tests/core/pet/eva.hpp"

namespace menagerie::test {

inline Action care_needed(const World& her) {
    if (her.life == Life::Fainted) return Action::Medicine;
    if (is_asleep(her)) return Action::None;
    if (her.sickness == Sickness::Sick) return Action::Medicine;
    if (is_urgent(her)) return Action::Toilet;
    if (her.hunger != Hunger::Full) return Action::Feed;
    return her.toilet == Toilet::Messy ? Action::Clean : Action::None;
}

inline void meet_needs(Story& eva) {
    for (Action care; (care = care_needed(eva.world.pet)) != Action::None;) eva.tap(care);
}

// Under a minute: her needs, a correction if she is Naughty, and play until she is Excited.
inline void visit(Story& eva, int most_plays) {
    meet_needs(eva);
    for (int plays = 0; plays < most_plays && eva.world.pet.mood != Mood::Excited; ++plays) {
        if (is_asleep(eva.world.pet)) return;
        eva.tap(eva.world.pet.mood == Mood::Naughty ? Action::Spank : Action::Play);
        eva.wait(999);
    }
}

}  // namespace menagerie::test
