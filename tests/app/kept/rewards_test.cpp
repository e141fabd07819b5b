#include "app/kept/rewards.hpp"
#include "tests/app/kept/fixtures.hpp"

namespace menagerie::app {
namespace {

host::Recording recording_called(const std::string& name) {
    return *host::parse_recording(
        test::read_file(MENAGERIE_SOURCE_DIR "/tests/recordings/" + name));
}

TEST_CASE("a won game earns one reward, unless it was watched, rewound, edited or a bot's") {
    const host::Recording won = recording_called("pirate-won.rec");
    Session game(won);
    CHECK(claim_reward(game));
    CHECK(!claim_reward(game));

    game.restart(won);
    game.marks.was_rewound = true;
    CHECK(!claim_reward(game));
    game.restart(won);
    game.watch(won, won.end);
    CHECK(!claim_reward(game));
    game.restart(won);
    REQUIRE(game.set_field(host::catalog(GameId::Pirate).find_field("kills").value(), 20));
    CHECK(!claim_reward(game));
    game.restart(won);
    game.drive([](const AnyWorld&) { return Input{}; });
    CHECK(!claim_reward(game));
}

TEST_CASE("a game that goes on, or was lost, earns nothing") {
    Session game(host::recording_from(Setup{GameId::Pirate, 1}));
    CHECK(!claim_reward(game));
    CHECK(!game.marks.was_judged);
    game.restart(recording_called("dragon-watched.rec"));
    REQUIRE(is_finished(game.world()));
    CHECK(!claim_reward(game));
}

TEST_CASE("rewards from any window wait in the storage until she is saved with them") {
    MemoryStorage storage;
    Rewards(storage).add("other");
    Rewards rewards(storage);
    storage.refused = "reward";
    rewards.add("unstored");

    Session first(host::recording_from(kDaily));
    CHECK(rewards.hand_to(first) == 0);
    Session eva(host::recording_from(kSleeper));
    CHECK(rewards.hand_to(eva) == 2);
    CHECK(rewards.hand_to(eva) == 0);
    CHECK(host::last_world(eva.recording()).pet.presents == 2);
    CHECK(storage.texts.size() == 1);
    rewards.forget_handed();
    CHECK(storage.texts.empty());
}

}  // namespace
}  // namespace menagerie::app
