#include "core/game.hpp"

#include <string.h>

#include "core/listed.hpp"

namespace menagerie {
namespace {

template <class World, unsigned Index>
struct Option {
    static constexpr uint8_t place() {
        uint8_t before = 0;
        while (description_of<World>().index_of_role(FieldRole::Option, before) != Index) ++before;
        return before;
    }

    // In a version that lacks the option, it is 0.
    static MENAGERIE_INLINE uint8_t most(uint8_t rules) {
        constexpr Field kField = description_of<World>().fields[Index];
        constexpr uint8_t kSince = kField.first_version;
        return kSince > 1 && rules < kSince
                   ? 0
                   : static_cast<uint8_t>(game_steps::top_of<World, Index>(rules));
    }

    static MENAGERIE_INLINE void run(const Setup& setup, bool& fits) {
        constexpr uint8_t kPlace = place();
        if (option_of(setup, kPlace) > most(setup.rules)) fits = false;
    }

    static MENAGERIE_INLINE void run(const Setup& setup, World& world) {
        constexpr uint8_t kPlace = place();
        constexpr uint8_t kOffset = description_of<World>().fields[Index].offset;
        constexpr Field kField = description_of<World>().fields[Index];
        constexpr uint8_t kUsual = kField.usual;
        constexpr uint8_t kHighest = kField.most;
        constexpr uint8_t kSince = kField.first_version;
        if (!has_rules<kSince>(world)) return;
        uint8_t option = option_of(setup, kPlace);
        if (!kIsChip && option > most(world.base.later_rules + 1)) option = 0;
        if (kUsual != 0 && option > kHighest - kUsual) option -= kHighest + 1;
        game_steps::at<uint8_t>(world, kOffset) = option + kUsual;
    }
};

// Whether the world's version of the rules came before the action.
template <class World, uint8_t Version = NewestRules<World>::kValue - 1>
struct LaterAction {
    static MENAGERIE_INLINE bool is_given(const Basics& basics) {
        constexpr uint8_t kLast = description_of<World>().actions.last_in(Version);
        if (basics.later_rules == Version - 1) return index_of(basics.input.action) > kLast;
        return LaterAction<World, Version - 1>::is_given(basics);
    }
};

template <class World>
struct LaterAction<World, 0> {
    static constexpr bool is_given(const Basics& /*basics*/) { return false; }
};

}  // namespace

uint8_t newest_rules(GameId id) {
    uint8_t newest = 1;
    if (listed::kNewestRules == 1 || listed::place_of(id) >= listed::kCount) return newest;
    listed::with_game(
        id, [&](auto game) { newest = NewestRules<typename decltype(game)::World>::kValue; });
    return newest;
}

bool can_start(const Setup& setup) {
    if (listed::place_of(setup.game) >= listed::kCount) return false;
    bool fits = setup.rules != 0 && setup.rules <= newest_rules(setup.game);
    listed::with_game(setup.game, [&](auto game) {
        game_steps::ForEach<Option, typename decltype(game)::World, FieldRole::Option>::run(setup,
                                                                                            fits);
    });
    return fits;
}

void start(AnyWorld& any, const Setup& setup) {
    memset(&any, 0, sizeof any);
    any.game = setup.game;
    seed_random(basics_of(any).random, setup.seed);
    listed::with_game(setup.game, [&](auto game) {
        using World = typename decltype(game)::World;
        static_assert(listed::Checked<World, true>::kIsSound, "");
        constexpr auto kStart = description_of<World>().start;
        constexpr uint8_t kNewest = NewestRules<World>::kValue;
        World& world = world_in<World>(any);
        const uint8_t rules = kNewest == 1 || setup.rules == 0 ? 1
                              : setup.rules < kNewest          ? setup.rules
                                                               : kNewest;
        if (kNewest != 1) world.base.later_rules = rules - 1;
        game_steps::ForEach<Option, World, FieldRole::Option>::run(setup, world);
        begin_machines(world, 1, rules);
        kStart(world);
    });
    basics_of(any).cue = Cue::None;
}

// GCC's budget for inlining runs out before the last game's tick.
#if __GNUC__ >= 9 && !defined(__clang__)
#define MENAGERIE_INLINE_CALLS __attribute__((flatten))
#else
#define MENAGERIE_INLINE_CALLS
#endif

MENAGERIE_INLINE_CALLS MENAGERIE_ONE_COPY bool step(AnyWorld& world, Input input, Sink& sink) {
    Basics& basics = basics_of(world);
    basics.input = input;
    if (++basics.tick.low == 0) ++basics.tick.high;
    bool resting = true;
    listed::with_game(world.game, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kStep = description_of<World>().step;
        if (LaterAction<World>::is_given(basics)) basics.input.action = Action::None;
        resting = kStep(world_in<World>(world), sink);
    });
    basics.input = {};
    if (basics.cue != Cue::None) {
        emit(sink, {kCueSource, index_of(basics.cue), 0, 0});
        basics.cue = Cue::None;
    }
    return resting;
}

MENAGERIE_ONE_COPY uint32_t quiet_ticks(const AnyWorld& world) {
    uint32_t count = kLongMax;
    listed::with_game(world.game, [&](auto game) {
        using World = typename decltype(game)::World;
        count = game_steps::Clocks<World>::quiet_ticks(world_in<World>(world));
    });
    return count;
}

void skip(AnyWorld& world, Ticks& remaining) {
    Ticks& tick = basics_of(world).tick;
    uint32_t count = quiet_ticks(world);
    if (count == kLongMax) {
        tick.high += remaining.high;
        add(tick, remaining.low);
        remaining = {};
        return;
    }
    if (remaining.high == 0 && remaining.low < count) count = remaining.low;
    add(tick, count);
    subtract(remaining, count);
    listed::with_game(world.game, [&](auto game) {
        using World = typename decltype(game)::World;
        game_steps::Clocks<World>::pass_quietly(world_in<World>(world), count);
    });
}

void advance(AnyWorld& world, Input input, Ticks count, Sink& sink) {
    advance_until(world, input, count, sink, [] { return false; });
}

MENAGERIE_ONE_COPY Outcome outcome_of(const AnyWorld& world) {
    Outcome outcome = Outcome::Lost;
    listed::with_game(world.game, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kOutcome = description_of<World>().outcome;
        outcome = kOutcome(world_in<World>(world));
    });
    return outcome;
}

uint16_t score_of(const AnyWorld& world) {
    uint16_t score = 0;
    listed::with_game(world.game, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kScore = description_of<World>().score;
        score = kScore(world_in<World>(world));
    });
    return score;
}

MENAGERIE_ONE_COPY bool did_well(const AnyWorld& world) {
    bool answer = false;
    listed::with_game(world.game, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kDidWell = description_of<World>().did_well;
        answer = kDidWell(world_in<World>(world));
    });
    return answer;
}

}  // namespace menagerie
