// This program's games, expanded at compile time. They are ours unless the build defines
// MENAGERIE_GAME_LIST, the path of a header that sets `ListedGames`. Only the core and the firmware
// include this: hosts ask at run time (facts.hpp), so one build of them serves every program.
//
//     listed::with_game(world.game, [&](auto game) {
//         using World = typename decltype(game)::World;
//         constexpr auto kScore = description_of<World>().score;
//         score = kScore(world_in<World>(world));
//     });
//
// Take what you need from a description as a constexpr value, as here. Otherwise all of it, names
// and reasons too, is copied into the chip's RAM.
#pragma once

#include "core/game.hpp"

namespace menagerie {
namespace listed {

template <class TheWorld, uint8_t ThePlace>
struct Game {
    using World = TheWorld;
    static constexpr uint8_t kPlace = ThePlace;
};

// The checks cost avr-g++ 5 over a gigabyte, so for the chip only game.cpp asks for them.
template <class World, bool IsAsked = !kIsChip>
struct Checked {
    static constexpr bool kIsSound = check_description<World>();
};

template <class World>
struct Checked<World, false> {
    static constexpr bool kIsSound = true;
};

template <class List, uint8_t Place = 0>
struct From {
    static constexpr uint8_t kEnd = Place;

    static constexpr GameFacts facts_at(uint8_t /*place*/) { return {}; }
    template <class Visit>
    static void with(GameId /*game*/, Visit& /*visit*/) {}
    template <class Visit>
    static void each(Visit& /*visit*/) {}
};

template <class World, class... Others, uint8_t Place>
struct From<GameList<World, Others...>, Place> {
    static_assert(Checked<World>::kIsSound, "");
    using Rest = From<GameList<Others...>, Place + 1>;
    static constexpr uint8_t kEnd = Rest::kEnd;

    static constexpr GameFacts facts_at(uint8_t place) {
        if (place != Place) return Rest::facts_at(place);
        return description_of<World>();
    }

    template <class Visit>
    static MENAGERIE_INLINE void with(GameId game, Visit& visit) {
        constexpr uint8_t kNumber = description_of<World>().number;
        // The chip checks a game where it comes in, and saves the last comparison.
        constexpr bool kIsCertain = kIsChip && sizeof...(Others) == 0;
        if (kIsCertain || index_of(game) == kNumber) return visit(Game<World, Place>{});
        Rest::with(game, visit);
    }

    template <class Visit>
    static MENAGERIE_INLINE void each(Visit& visit) {
        visit(Game<World, Place>{});
        Rest::each(visit);
    }
};

constexpr uint8_t kCount = From<ListedGames>::kEnd;

// For constant expressions. Past the last game it gives empty facts.
constexpr GameFacts facts_at(uint8_t place) { return From<ListedGames>::facts_at(place); }

// Calls visit(Game<World, Place>{}) for one game. On a host, it does nothing for an unlisted one.
template <class Visit>
MENAGERIE_INLINE void with_game(GameId game, Visit visit) {
    From<ListedGames>::with(game, visit);
}

template <class Visit>
MENAGERIE_INLINE void for_each_game(Visit visit) {
    From<ListedGames>::each(visit);
}

struct Totals {
    bool numbers_are_places = true;
    bool are_distinct = true;
    uint8_t kept_count = 0;
    uint8_t kept_place = kCount;
    uint8_t newest_rules = 1;
    uint8_t last_action = 0;
};

constexpr Totals totals() {
    Totals all;
    for (uint8_t place = 0; place < kCount; ++place) {
        const GameFacts game = facts_at(place);
        all.numbers_are_places &= game.number == place;
        for (uint8_t other = 0; other < place; ++other) {
            all.are_distinct &= facts_at(other).number != game.number &&
                                !constant_text::equal(facts_at(other).name, game.name);
        }
        if (game.is_kept) {
            ++all.kept_count;
            all.kept_place = place;
        }
        if (game.newest_rules > all.newest_rules) all.newest_rules = game.newest_rules;
        if (game.actions.last > all.last_action) all.last_action = game.actions.last;
    }
    return all;
}

static_assert(totals().are_distinct, "two games have the same name or number: set game.number");
static_assert(totals().kept_count <= 1, "a program keeps one game at most");

constexpr bool kKeepsAGame = totals().kept_count != 0;
constexpr uint8_t kKeptPlace = totals().kept_place;  // kCount if there is none
// The highest of any game.
constexpr uint8_t kNewestRules = totals().newest_rules;
constexpr uint8_t kLastAction = totals().last_action;

constexpr GameFacts kept_facts() { return facts_at(kKeptPlace); }

MENAGERIE_INLINE bool is_kept(GameId game) {
    constexpr uint8_t kNumber = kept_facts().number;
    return kKeepsAGame && index_of(game) == kNumber;
}

// In the list: kCount or more for a game that is not in it.
MENAGERIE_INLINE uint8_t place_of(GameId id) {
    constexpr bool kIsNumber = totals().numbers_are_places;
    if (kIsNumber) return index_of(id);
    uint8_t place = kCount;
    for_each_game([&](auto game) {
        constexpr uint8_t kNumber = description_of<typename decltype(game)::World>().number;
        if (index_of(id) == kNumber) place = decltype(game)::kPlace;
    });
    return place;
}

MENAGERIE_INLINE GameId game_at(uint8_t place) {
    constexpr bool kIsNumber = totals().numbers_are_places;
    uint8_t number = place;
    if (kIsNumber) return static_cast<GameId>(number);
    for_each_game([&](auto game) {
        constexpr uint8_t kNumber = description_of<typename decltype(game)::World>().number;
        if (place == decltype(game)::kPlace) number = kNumber;
    });
    return static_cast<GameId>(number);
}

// As rules_of(), but a constant if no game has a second version.
MENAGERIE_INLINE uint8_t rules_of(const AnyWorld& world) {
    return kNewestRules == 1 ? 1 : menagerie::rules_of(world);
}

}  // namespace listed
}  // namespace menagerie
