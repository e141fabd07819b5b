#include "core/facts.hpp"

#include "core/listed.hpp"

namespace menagerie {
namespace {

template <class World>
const GameDescription<World>& stored_description() {
    static constexpr GameDescription<World> kDescription = description_of<World>();
    return kDescription;
}

// Calls the member of the world's description that `choose` gives.
template <class Answer, class Choose>
Answer ask(const AnyWorld& world, Choose choose) {
    Answer answer{};
    listed::with_game(world.game, [&](auto game) {
        using World = typename decltype(game)::World;
        answer = choose(stored_description<World>())(world_in<World>(world));
    });
    return answer;
}

}  // namespace

uint8_t listed_game_count() { return listed::kCount; }

const GameFacts& listed_game_facts(uint8_t place) {
    const GameFacts* facts = nullptr;
    listed::for_each_game([&](auto game) {
        if (decltype(game)::kPlace <= place)
            facts = &stored_description<typename decltype(game)::World>();
    });
    return *facts;
}

bool calls_player(const AnyWorld& world) {
    return ask<bool>(world, [](const auto& game) { return game.calls; });
}

bool lives_on_by_default(const AnyWorld& world) {
    return ask<bool>(world, [](const auto& game) { return game.lives_on; });
}

uint32_t furthest_deadline_of(const AnyWorld& world) {
    return ask<uint32_t>(world, [](const auto& game) { return game.furthest_deadline; });
}

}  // namespace menagerie
