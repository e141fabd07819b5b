// Whether skill decides the voyage.
#include "app/games/pirate/bot.hpp"
#include "tests/core/balance/playing.hpp"

namespace menagerie::test {
namespace {

using namespace pirate;

struct Tally {
    std::vector<uint64_t> wins;  // in seconds
    int lost_on[kCaptainDeck + 1] = {};
};

Tally voyages_of(const host::PirateBot& model) {
    Tally tally;
    for (uint32_t seed = 0; seed < kBalanceSeeds; ++seed) {
        host::PirateBot bot = model;
        const World end =
            play(fresh(GameId::Pirate, seed, 2), 60 * kMinute, [&](const AnyWorld& world) {
                return bot.decide(world);
            }).pirate;
        if (end.game == GameState::Won) tally.wins.push_back(end.seconds);
        if (end.game == GameState::Lost) ++tally.lost_on[end.deck];
    }
    const int* lost = tally.lost_on;
    MESSAGE(tally.wins.size(), " wins, median ", median(tally.wins),
            " s. Lost on decks 1 to 5: ", lost[1], " ", lost[2], " ", lost[3], " ", lost[4], " ",
            lost[5]);
    return tally;
}

TEST_CASE("the pirate bot wins at least 80 voyages of 100") {
    CHECK(voyages_of(host::PirateBot()).wins.size() >= 80);
}

TEST_CASE("a pirate with a beginner's reactions mostly falls on decks 2 to 4") {
    const Tally tally = voyages_of(host::PirateBot(250));
    CHECK(tally.lost_on[2] + tally.lost_on[3] + tally.lost_on[4] > 50);
}

TEST_CASE("P6 standing still and firing wins no voyage, whichever deck it begins on") {
    const Point places[] = {kHealingArea, {pixels(25), pixels(42)}, kPirateStart, {0, 0}};
    const auto fire = [](const AnyWorld&) { return Input{bit_of(Button::Fire), Action::None}; };
    for (uint32_t seed = 0; seed < 160; ++seed) {
        AnyWorld world = fresh(GameId::Pirate, seed, 2);
        world.pirate.pirate.facing = turned(Heading::Right, seed % kDirections);
        world.pirate.pirate.at = places[seed / kDirections % 4];
        world.pirate.deck = 1 + seed / 32;
        // There he meets the captain at once.
        if (is_last_deck(world.pirate)) world.pirate.kills = kCaptainDeckKills;
        CHECK_MESSAGE(!door_is_open(play(world, 5 * kMinute, fire).pirate), "seed ", seed);
    }
}

}  // namespace
}  // namespace menagerie::test
