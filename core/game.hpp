// The way into the core. A world is a function of its seed and inputs, and of nothing else;
// it is a plain value, so a snapshot is a copy.
//
//     AnyWorld world;
//     start(world, {GameId::Pirate, 42});
//     Sink quiet;
//     step(world, {bit_of(Button::Right), Action::None}, quiet);  // one millisecond
//     advance(world, {}, to_ticks(5000), quiet);                  // five seconds more
#pragma once

#include "core/dragon/world.hpp"
#include "core/pet/world.hpp"
#include "core/pirate/world.hpp"

namespace menagerie {

MENAGERIE_ENUM(GameId, Pet, Dragon, Pirate);

// Rules are versioned per game. A recording or save names the version that it was made under.
constexpr uint8_t rules_version(GameId /*game*/) { return 1; }

struct AnyWorld {
    union {
        pet::World pet;
        dragon::World dragon;
        pirate::World pirate;
    };
    GameId game;
};

// Every world begins with its Basics.
inline Basics& basics_of(AnyWorld& world) { return *reinterpret_cast<Basics*>(&world); }
inline const Basics& basics_of(const AnyWorld& world) {
    return *reinterpret_cast<const Basics*>(&world);
}

struct Setup {
    GameId game = GameId::Pet;
    uint32_t seed = 0;
    pet::Pace pace = pet::Pace::Lively;  // the pet only
    bool mortal = false;                 // the pet only
    uint8_t rules = 1;
};

void start(AnyWorld& world, const Setup& setup);

// Runs one tick. Returns whether the world is at rest, in which case skip() may follow.
bool step(AnyWorld& world, Input input, Sink& sink);

// Passes over as many of the `remaining` ticks as nothing can happen in without an action, and
// takes them off it. The result is that of stepping through them, bit for bit.
void skip(AnyWorld& world, Ticks& remaining);

// Steps and skips through `count` ticks. Buttons are held throughout; the action is given once.
void advance(AnyWorld& world, Input input, Ticks count, Sink& sink);

// Whether Eva is Gone, or the action game is over.
bool is_finished(const AnyWorld& world);

// The version of its game's rules that a world is played under.
inline uint8_t rules_of(const AnyWorld& /*world*/) { return 1; }

// Brings a world up to the newest rules of its game. Returns whether it was older.
inline bool migrate(AnyWorld& /*world*/) { return false; }

// After a step that rested: how many ticks skip() could pass over. kLongMax means all of them.
inline uint32_t quiet_ticks(const AnyWorld& world) {
    return world.game == GameId::Pet ? pet::quiet_ticks(world.pet) : kLongMax;
}

// advance(), but it ends after any step at which `must_stop()` holds, and leaves the ticks that
// did not run in `remaining`.
template <class MustStop>
MENAGERIE_INLINE void advance_until(AnyWorld& world, Input input, Ticks& remaining, Sink& sink,
                                    MustStop must_stop, bool may_skip = true) {
    while (!is_zero(remaining)) {
        const bool resting = step(world, input, sink);
        subtract(remaining, 1);
        if (must_stop()) return;
        if (resting && may_skip) skip(world, remaining);
        input.action = Action::None;
    }
}

}  // namespace menagerie
