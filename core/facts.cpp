#include "core/facts.hpp"

#include "core/listed.hpp"

namespace menagerie {
namespace {

// Only the facts are stored. A stored pointer to a game's `step` would keep it from being inlined.
template <class World>
const GameFacts& stored_facts() {
    static constexpr GameFacts kFacts = description_of<World>();
    return kFacts;
}

}  // namespace

uint8_t listed_game_count() { return listed::kCount; }

const GameFacts& listed_game_facts(uint8_t place) {
    const GameFacts* facts = nullptr;
    listed::for_each_game([&](auto game) {
        if (decltype(game)::kPlace <= place)
            facts = &stored_facts<typename decltype(game)::World>();
    });
    return *facts;
}

bool calls_player(const AnyWorld& world) {
    bool answer = false;
    listed::with_game(world.game, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kAsk = description_of<World>().calls;
        answer = kAsk(world_in<World>(world));
    });
    return answer;
}

bool lives_on_by_default(const AnyWorld& world) {
    bool answer = false;
    listed::with_game(world.game, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kAsk = description_of<World>().lives_on;
        answer = kAsk(world_in<World>(world));
    });
    return answer;
}

uint32_t furthest_deadline_of(const AnyWorld& world) {
    uint32_t answer = kLongMax;
    listed::with_game(world.game, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kAsk = description_of<World>().furthest_deadline;
        answer = kAsk(world_in<World>(world));
    });
    return answer;
}

}  // namespace menagerie
