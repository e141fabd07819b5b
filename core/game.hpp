// The way into the core. A world is a function of its seed and inputs, and of nothing else;
// it is a plain value, so a snapshot is a copy.
//
//     AnyWorld world;
//     start(world, {GameId::Pirate, 42});
//     Sink quiet;
//     step(world, {bit_of(Button::Right), Action::None}, quiet);  // one millisecond
//     advance(world, {}, to_ticks(5000), quiet);                  // five seconds more
//
// A world of a game that the program lacks is finished, and has no fields.
#pragma once

#include "core/games.hpp"

namespace menagerie {

// The largest of the listed worlds, or of what their scenes hold.
constexpr size_t room_for(GameList<> /*games*/, bool /*scenes*/) { return 0; }

template <class World, class... Others>
constexpr size_t room_for(GameList<World, Others...> /*games*/, bool scenes) {
    const size_t summary = scenes ? description_of<World>().scene_bytes : 0;
    const size_t own = summary != 0 ? summary : sizeof(World);
    const size_t others = room_for(GameList<Others...>{}, scenes);
    return own > others ? own : others;
}

// A host has room for any game, and the chip only for those in its image.
constexpr size_t kWorldRoomBytes = kIsChip ? room_for(ListedGames{}, false) : kMaxWorldStructBytes;
constexpr size_t kSceneRoomBytes = kIsChip ? room_for(ListedGames{}, true) : kMaxWorldStructBytes;

// NOLINTNEXTLINE(bugprone-tagged-union-member-count): `room` is any game's, and has no tag
struct AnyWorld {
    union {
#ifndef MENAGERIE_ONLY_LISTED_GAMES
#define MENAGERIE_MEMBER(name) name::World name;
        MENAGERIE_OUR_GAMES(MENAGERIE_MEMBER)
#undef MENAGERIE_MEMBER
#endif
        alignas(uint32_t) uint8_t room[kWorldRoomBytes];
    };
    GameId game;
};

// The world must be one of that game.
template <class World>
World& world_in(AnyWorld& world) {
    return *reinterpret_cast<World*>(&world);
}

template <class World>
const World& world_in(const AnyWorld& world) {
    return *reinterpret_cast<const World*>(&world);
}

// Every world begins with its Basics.
inline Basics& basics_of(AnyWorld& world) { return world_in<Basics>(world); }
inline const Basics& basics_of(const AnyWorld& world) { return world_in<Basics>(world); }

// The version of its game's rules that a world is played under.
inline uint8_t rules_of(const AnyWorld& world) { return basics_of(world).later_rules + 1; }

// The newest version of a game's rules that this program has.
uint8_t newest_rules(GameId game);

// The version that a Setup gives unless it names another.
constexpr uint8_t rules_version(GameId /*game*/) { return 1; }

struct Setup {
    GameId game{};
    uint32_t seed = 0;
    // These two are the released names of the first two options.
    pet::Pace pace{};
    bool mortal = false;
    uint8_t rules = 1;
    uint8_t options[kMaxOptions] = {};  // in the order of their fields: see Field::option_for()
};

inline uint8_t option_of(const Setup& setup, uint8_t place) {
    if (setup.options[place] != 0 || place > 1) return setup.options[place];
    return place == 0 ? index_of(setup.pace) : setup.mortal;
}

inline void set_option(Setup& setup, uint8_t place, uint8_t value) {
    if (place == 0) setup.pace = static_cast<decltype(setup.pace)>(value);
    if (place == 1) setup.mortal = value != 0;
    setup.options[place] = place > 1 || value > 1 ? value : 0;
}

// Whether this program has the game and the version, and the options are in range.
bool can_start(const Setup& setup);

// A version that the program lacks gives the nearest that it has.
void start(AnyWorld& world, const Setup& setup);

// Runs one tick. Returns whether the world is at rest, in which case skip() may follow.
bool step(AnyWorld& world, Input input, Sink& sink);

// After a step that rested: how many ticks skip() could pass over. kLongMax means all of them.
uint32_t quiet_ticks(const AnyWorld& world);

// Passes over as many of the `remaining` ticks as nothing can happen in without an action, and
// takes them off it. The result is that of stepping through them, bit for bit.
void skip(AnyWorld& world, Ticks& remaining);

// Steps and skips through the `remaining` ticks, and takes them off it. It ends early after a step
// at which `must_stop()` holds. Buttons are held throughout; the action is given once.
template <class MustStop>
MENAGERIE_INLINE void advance_until(AnyWorld& world, Input input, Ticks& remaining, Sink& sink,
                                    MustStop must_stop, bool may_skip = true) {
    while (take_one(remaining)) {
        const bool resting = step(world, input, sink);
        if (must_stop()) return;
        if (resting && may_skip) skip(world, remaining);
        input.action = Action::None;
    }
}

// The same, through all `count` ticks.
void advance(AnyWorld& world, Input input, Ticks count, Sink& sink);

Outcome outcome_of(const AnyWorld& world);
inline bool is_finished(const AnyWorld& world) { return outcome_of(world) != Outcome::Playing; }

// 0 for a game that has none.
uint16_t score_of(const AnyWorld& world);

// Whether a finished game earns the kept one a reward.
bool did_well(const AnyWorld& world);

}  // namespace menagerie
