// Whether the two action games are games: who wins, who loses, and how long it takes.
#include <set>

#include "app/games/pirate/bot.hpp"
#include "app/recording/replay.hpp"
#include "tests/core/balance/playing.hpp"

namespace menagerie::test {
namespace {

TEST_CASE("the pirate bot wins at least 95 games of 100, through ordinary inputs") {
    std::vector<uint64_t> wins;
    for (uint32_t seed = 0; seed < kBalanceSeeds; ++seed) {
        const host::Recording recording = host::let_bot_play({GameId::Pirate, seed});
        for (const host::Line& line : recording.lines) REQUIRE(line.verb != host::Verb::Set);
        if (host::last_world(recording).pirate.game == pirate::GameState::Won) {
            wins.push_back(recording.end / 1000);
        }
    }
    MESSAGE(wins.size(), " wins, median ", median(wins), " s");
    CHECK(wins.size() >= 95);
}

TEST_CASE("a pirate with a beginner's reactions takes two to five minutes to win") {
    std::vector<uint64_t> wins;
    for (uint32_t seed = 0; seed < kBalanceSeeds / 2; ++seed) {
        host::PirateBot beginner(250);
        const AnyWorld end = play(fresh(GameId::Pirate, seed), 10 * kMinute,
                                  [&](const AnyWorld& world) { return beginner.decide(world); });
        if (end.pirate.game == pirate::GameState::Won) wins.push_back(end.pirate.seconds);
    }
    MESSAGE(wins.size(), " wins of 50, median ", median(wins), " s");
    CHECK((median(wins) >= 120 && median(wins) <= 300));
}

TEST_CASE("P6 standing still and firing does not win, inside the healing area or outside it") {
    const Point beside{pixels(25), pixels(42)};
    for (const Point place : {pirate::kHealingArea, beside, pirate::kPirateStart, Point{0, 0}}) {
        int successes = 0;
        for (uint32_t seed = 0; seed < kBalanceSeeds; ++seed) {
            AnyWorld world = fresh(GameId::Pirate, seed);
            world.pirate.pirate.at = place;
            world.pirate.pirate.facing = turned(Heading::Right, seed % kDirections);
            const auto fire = [](const AnyWorld&) {
                return Input{bit_of(Button::Fire), Action::None};
            };
            successes += play(world, 10 * kMinute, fire).pirate.kills >= 20 ? 1 : 0;
        }
        MESSAGE(successes, " of 100 reach 20 kills");
        CHECK(successes < 10);
    }
}

TEST_CASE("P6 not even a perfect shot kills a ghost from the healing area") {
    const auto snipe = [](AnyWorld& world) {
        pirate::World& deck = world.pirate;
        deck.pirate.at = pirate::kHealingArea;
        if (is_present(deck.ghosts[0])) deck.ghosts[0].at = deck.pirate.at;
        return Input{bit_of(Button::Fire), Action::None};
    };
    CHECK(play(fresh(GameId::Pirate, 1), 5 * kMinute, snipe).pirate.kills == 0);
}

TEST_CASE("D12 an unattended dragon game shows every state and ends within five minutes") {
    int complete = 0;
    std::vector<uint64_t> lengths;
    for (uint32_t seed = 0; seed < kBalanceSeeds; ++seed) {
        Story game({GameId::Dragon, seed});
        game.wait(5 * kMinute);
        std::set<int> states;
        for (const auto& [tick, event] : game.log) {
            if (event.source == dragon::kOwner || event.source == dragon::kDragon) {
                states.insert(event.source * 16 + event.to);
            }
        }
        lengths.push_back(game.log.back().tick / 1000);
        complete += states.size() == 10 && is_finished(game.world) ? 1 : 0;
    }
    MESSAGE(complete, " of 100, median ", median(lengths), " s");
    CHECK(complete >= 90);
}

TEST_CASE("D12 an owner who flees every monster still falls within 15 minutes") {
    const auto flee = [](const AnyWorld& world) {
        for (const dragon::Monster& monster : world.dragon.monsters) {
            if (!lives(monster)) continue;
            return Input{host::buttons_for(heading_to(monster.at, world.dragon.owner.at)), {}};
        }
        return Input{};
    };
    for (uint32_t seed = 0; seed < 30; ++seed) {
        CHECK(is_finished(play(fresh(GameId::Dragon, seed), 15 * kMinute, flee)));
    }
}

TEST_CASE("D13 steering well earns several times what watching does") {
    std::vector<uint64_t> watched;
    std::vector<uint64_t> steered;
    for (uint32_t seed = 0; seed < 30; ++seed) {
        const auto watch = [](const AnyWorld&) { return Input{}; };
        watched.push_back(play(fresh(GameId::Dragon, seed), 15 * kMinute, watch).dragon.score);
        steered.push_back(
            host::last_world(host::let_bot_play({GameId::Dragon, seed})).dragon.score);
        CHECK(steered.back() > 3 * watched.back());
    }
    MESSAGE("median score: watching ", median(watched), ", steering ", median(steered));
}

}  // namespace
}  // namespace menagerie::test
