// What the console asks of the listed games. Each answer is expanded from their descriptions at
// compile time, so code for a kind of game that is not listed falls away.
#pragma once

#include "core/listed.hpp"
#include "firmware/name.hpp"
#include "firmware/slot.hpp"

namespace menagerie {
namespace games {

using listed::is_kept;
using listed::kCount;
using listed::kKeepsAGame;

#define MENAGERIE_IS_OURS(name) \
    constexpr bool is_ours(const name::World* /*world*/) { return true; }
MENAGERIE_OUR_GAMES(MENAGERIE_IS_OURS)
#undef MENAGERIE_IS_OURS
constexpr bool is_ours(const void* /*world*/) { return false; }

constexpr bool are_ours(GameList<> /*games*/) { return true; }
template <class First, class... Rest>
constexpr bool are_ours(GameList<First, Rest...> /*games*/) {
    return is_ours(static_cast<const First*>(nullptr)) && are_ours(GameList<Rest...>{});
}
// All of ours, or some.
constexpr bool kAreOurs = are_ours(ListedGames{});

// A lone game needs no screen to be chosen on.
constexpr bool kHaveHome = kCount > 1;
// The one that the console opens on.
constexpr auto kFirst =
    static_cast<GameId>(listed::facts_at(kKeepsAGame ? listed::kKeptPlace : 0).number);
constexpr unsigned kKeptOptions =
    listed::kept_facts().count_of_role(FieldRole::Option, listed::kept_facts().newest_rules);
// The menu offers a new kept game with its first option at 0, and at 1.
constexpr bool kKeptHasOption = kKeptOptions != 0;
// It asks about the second before it starts one.
constexpr bool kKeptHasSecondOption = kKeptOptions > 1;
// Its later options, if they are numbers, are dials that the player may turn at any time.
constexpr Field dial(uint8_t nth) {
    return listed::kept_facts()
        .fields[listed::kept_facts().index_of_role(FieldRole::Option, 2 + nth)];
}
constexpr uint8_t count_dials() {
    uint8_t count = 0;
    while (2 + count < static_cast<int>(kKeptOptions) && dial(count).kind == FieldKind::Number)
        ++count;
    return count;
}
constexpr uint8_t kDials = count_dials();
constexpr bool kKeptHasHeirs = *listed::kept_facts().heir_offer != '\0';
constexpr uint8_t kNamelessSaveBytes =
    kSaveHeaderBytes + kSaveChecksumBytes +
    game_checks::stored_bytes(listed::kept_facts(), listed::kept_facts().newest_rules);
// Only a link brings longer names, and a board with one has room for any save.
static_assert(kNamelessSaveBytes + name::kLetters <= storage::kRoomForSave,
              "the kept game's world and name are too large for this board's share of the EEPROM");

// In bytes, when serialised.
constexpr unsigned longest_world() {
    unsigned longest = 0;
    for (uint8_t place = 0; place < kCount; ++place) {
        const GameFacts game = listed::facts_at(place);
        const unsigned bytes = game_checks::stored_bytes(game, game.newest_rules);
        if (bytes > longest) longest = bytes;
    }
    return longest;
}

template <uint8_t (*Fact)(uint8_t place)>
MENAGERIE_INLINE uint8_t look_up(GameId id) {
    uint8_t answer = 0;
    listed::with_game(id, [&](auto game) {
        constexpr uint8_t kAnswer = Fact(decltype(game)::kPlace);
        answer = kAnswer;
    });
    return answer;
}

// The facts, by a game's place in the list: look_up<is_steered>(game).
constexpr uint8_t is_steered(uint8_t place) {
    return listed::facts_at(place).controls == GameControls::Pad;
}
constexpr uint8_t plays_itself(uint8_t place) { return listed::facts_at(place).plays_itself; }
constexpr uint8_t is_timed(uint8_t place) {
    return listed::facts_at(place).ranking == ScoreRanking::QuickestWin;
}
// A kept game never ends in a result.
constexpr uint8_t is_ranked(uint8_t place) {
    return listed::facts_at(place).ranking != ScoreRanking::None && place != listed::kKeptPlace;
}

// How many actions the player chooses among. The one that brings an heir is not among them.
constexpr uint8_t menu_length(uint8_t place) {
    const GameFacts game = listed::facts_at(place);
    if (kKeptHasHeirs && game.is_kept) return game.heir_action - game.actions.first;
    return is_steered(place) != 0 ? 0 : game.actions.count();
}
// What Fire gives while the cursor is at 0.
constexpr uint8_t first_action(uint8_t place) {
    return listed::facts_at(place).actions.count() == 0 ? 0 : listed::facts_at(place).actions.first;
}

// Its index in Preferences::best, or kBestScores if it has no score or comes too late for one.
// A low number decides it, so that leaving another game out of the image moves no score.
constexpr uint8_t best_index(uint8_t place) {
    bool are_low = true;
    for (uint8_t any = 0; any < kCount; ++any) {
        const uint8_t number = listed::facts_at(any).number;
        are_low &= is_ranked(any) == 0 || (number >= 1 && number <= storage::kBestScores);
    }
    if (are_low && is_ranked(place) != 0) return listed::facts_at(place).number - 1;
    uint8_t before = 0;
    for (uint8_t other = 0; other < place; ++other) before += is_ranked(other);
    return is_ranked(place) != 0 && before < storage::kBestScores ? before : storage::kBestScores;
}

// Whether its menu offers version 1 beside its newest rules.
constexpr uint8_t has_sequel(uint8_t place) {
    const GameFacts game = listed::facts_at(place);
    return *game.sequel != '\0' && game.newest_rules > 1 && !game.is_kept;
}
constexpr bool any_has_sequel() {
    for (uint8_t place = 0; place < kCount; ++place) {
        if (has_sequel(place) != 0) return true;
    }
    return false;
}
constexpr bool kHaveSequels = any_has_sequel();

// As best_index(), for its sequel: two places after its own, unless another game has that one.
constexpr uint8_t sequel_best_index(uint8_t place) {
    const uint8_t index = best_index(place) + storage::kBestScores / 2;
    for (uint8_t other = 0; other < kCount; ++other) {
        if (best_index(other) == index) return storage::kBestScores;
    }
    return index < storage::kBestScores ? index : storage::kBestScores;
}

// Preferences::program. It is 0 while the games with a best are numbered from 1 to 4, so such a
// program keeps its scores from layout 1, and when it adds a game or leaves one out.
constexpr uint8_t program_mark() {
    uint8_t mark = 0;
    for (uint8_t place = 0; place < kCount; ++place) {
        const uint8_t index = best_index(place);
        if (index != storage::kBestScores)
            mark += (listed::facts_at(place).number - index - 1) * (2 * index + 1);
    }
    return mark;
}

// Of the kept world, as its description's members of the same names.
MENAGERIE_INLINE bool calls(const AnyWorld& kept) {
    bool answer = false;
    listed::with_game(kFirst, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kCalls = description_of<World>().calls;
        answer = kCalls(world_in<World>(kept));
    });
    return answer;
}

MENAGERIE_INLINE bool lives_on(const AnyWorld& kept) {
    bool answer = false;
    listed::with_game(kFirst, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kLivesOn = description_of<World>().lives_on;
        answer = kLivesOn(world_in<World>(kept));
    });
    return answer;
}

MENAGERIE_INLINE bool offers_heir(const AnyWorld& kept) {
    bool answer = false;
    listed::with_game(kFirst, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kOffersHeir = description_of<World>().offers_heir;
        answer = kKeptHasHeirs && kOffersHeir(world_in<World>(kept));
    });
    return answer;
}

// With fewer than two dials, the missing ones are never asked for.
MENAGERIE_INLINE uint8_t& dial_in(AnyWorld& kept, uint8_t nth) {
    constexpr uint8_t kOffsets[] = {kDials > 0 ? dial(0).offset : uint8_t{0},
                                    kDials > 1 ? dial(1).offset : uint8_t{0}};
    constexpr uint8_t kStride = kOffsets[1] - kOffsets[0];
    constexpr uint8_t kFirstOffset = kOffsets[0];
    return kept.room[static_cast<uint8_t>(kFirstOffset + nth * kStride)];
}

MENAGERIE_INLINE uint8_t values_of_dial(uint8_t nth) {
    constexpr uint8_t kOfFirst = kDials > 0 ? dial(0).most + 1 : 0;
    constexpr uint8_t kOfSecond = kDials > 1 ? dial(1).most + 1 : 0;
    return nth == 0 ? kOfFirst : kOfSecond;
}

// Counts up its Rewards field, if it has one.
template <class World, unsigned Index>
struct Reward {
    static MENAGERIE_INLINE void run(AnyWorld& kept) {
        constexpr uint8_t kOffset = description_of<World>().fields[Index].offset;
        constexpr uint8_t kMost = description_of<World>().fields[Index].most;
        if (kept.room[kOffset] != kMost) ++kept.room[kOffset];
    }
};

MENAGERIE_INLINE void reward(AnyWorld& kept) {
    listed::with_game(kFirst, [&](auto game) {
        game_steps::ForEach<Reward, typename decltype(game)::World, FieldRole::Rewards>::run(kept);
    });
}

}  // namespace games
}  // namespace menagerie
