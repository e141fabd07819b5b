// What every world begins with, and the few verbs that rules use on it.
#pragma once

#include "core/base/counters.hpp"
#include "core/base/events.hpp"
#include "core/base/input.hpp"
#include "core/base/random.hpp"
#include "core/base/versions.hpp"

namespace menagerie {

struct Basics {
    Ticks tick;
    Random random;
    // These two live for one tick. Between ticks they are zero, so they are never stored.
    Input input;
    Cue cue;
    uint8_t later_rules;  // the version of the rules, less 1
};

template <class World>
constexpr bool given(const World& world, Action action) {
    return world.base.input.action == action;
}

// For a game that names its actions in an enum of its own, which begins with None.
template <class World, class OwnAction, class = decltype(OwnAction::None)>
constexpr bool given(const World& world, OwnAction action) {
    return index_of(world.base.input.action) == index_of(action);
}

// Asks for a cue. A tick plays only one, and the one that Cue lists last wins.
template <class World>
void sound(World& world, Cue cue) {
    if (cue > world.base.cue) world.base.cue = cue;
}

// For an ending: it takes the place of whatever else has sounded in this tick.
template <class World>
void sound_only(World& world, Cue cue) {
    world.base.cue = cue;
}

}  // namespace menagerie
