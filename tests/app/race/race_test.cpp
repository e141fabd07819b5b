#include <doctest/doctest.h>

#include "app/race/commands.hpp"
#include "app/race/races.hpp"
#include "app/recording/bot.hpp"
#include "app/screens/help.hpp"
#include "app/screens/steering.hpp"

namespace menagerie::app {
namespace {

using host::Line;
using host::Verb;

AnyWorld world_with(Setup setup, const std::vector<std::pair<std::string, uint32_t>>& fields,
                    uint64_t ticks = 0) {
    Session session(host::recording_from(setup));
    session.run(ticks);
    for (const auto& [name, value] : fields)
        REQUIRE(session.set_field(host::catalog(setup.game).find_field(name).value(), value));
    return session.world();
}

std::string lead_text(const AnyWorld& world, const AnyWorld& other) {
    const Lead lead = lead_of(world, other);
    CHECK(lead_of(other, world).sign == -lead.sign);
    return std::to_string(lead.sign) + ' ' + lead.gap;
}

TEST_CASE("live input waits for the grid, and the shortest tap lasts one period") {
    Session session(host::recording_from(Setup{GameId::Pirate, 1}));
    session.run(3);
    steer(session, 0, bit_of(Button::Fire));
    session.run(1);
    steer(session, bit_of(Button::Left), bit_of(Button::Left));
    session.run(60);
    steer(session, 0, 0);
    session.run(60);
    const uint8_t left = index_of(Button::Left);
    const uint8_t fire = index_of(Button::Fire);
    CHECK(session.recording().lines == std::vector<Line>{{25, Verb::Press, left, 0},
                                                         {25, Verb::Press, fire, 0},
                                                         {50, Verb::Release, fire, 0},
                                                         {75, Verb::Release, left, 0}});
}

TEST_CASE("two quick summons both count, on the grid") {
    Session session(host::recording_from(Setup{GameId::Dragon, 1}));
    session.run(3);
    steer(session, 0, bit_of(Button::Fire));
    steer(session, 0, bit_of(Button::Fire));
    session.run(100);
    REQUIRE(session.recording().lines.size() == 2);
    CHECK(host::input_period_of(session.recording()) == kInputPeriodTicks);
}

TEST_CASE("a game that is carried on between two grid ticks stays on the grid") {
    Session first(host::recording_from(Setup{GameId::Pirate, 1}));
    steer(first, bit_of(Button::Up), 0);
    first.run(30);
    Session reloaded(first.recording());
    steer(reloaded, 0, 0);
    reloaded.run(100);
    CHECK(reloaded.recording().lines.back() == Line{50, Verb::Release, index_of(Button::Up), 0});
}

TEST_CASE("a rival is at any tick that is asked for, in any order, and stays at its end") {
    const host::Recording run = host::let_bot_play({GameId::Pirate, 2});
    Rival rival(*host::make_challenge(run, false), false);
    const uint64_t end = rival.challenge().recording.end;
    for (const uint64_t tick :
         {16UL, 33UL, 45'000UL, 44'999UL, 0UL, 20'000UL, end + 500, 9'999UL, end}) {
        host::Replay replay(run);
        Sink quiet;
        replay.play_to(std::min(tick, end), quiet);
        CHECK(fingerprint(rival.world_at(tick)) == fingerprint(replay.world()));
    }
}

TEST_CASE("the higher score leads, a win beats any loss, and the quicker win the slower") {
    const Setup dragon{GameId::Dragon};
    const Setup pirate{GameId::Pirate};
    const auto won_at = [&](uint64_t tick) {
        return world_with(pirate, {{"game.state", 1}}, tick);
    };
    CHECK(lead_text(world_with(dragon, {{"score", 12}}), world_with(dragon, {{"score", 9}})) ==
          "1 3 points");
    CHECK(lead_text(world_with(dragon, {}), world_with(dragon, {}, 50)) == "0 ");
    CHECK(lead_text(world_with(pirate, {{"kills", 4}}), world_with(pirate, {{"kills", 5}})) ==
          "-1 1 ghost");
    CHECK(lead_text(won_at(9000), world_with(pirate, {{"kills", 30}})) == "1 ");
    CHECK(lead_text(won_at(2000), won_at(2025)) == "1 0.025 s");
    CHECK(lead_text(won_at(5900), won_at(2000)) == "-1 3 s");
}

TEST_CASE("on the voyage the deck leads, and then its ghosts as far as its quota") {
    const auto on = [](uint32_t deck, uint32_t kills) {
        return world_with({.game = GameId::Pirate, .rules = 2}, {{"deck", deck}, {"kills", kills}});
    };
    CHECK(lead_text(on(2, 0), on(1, 19)) == "1 1 deck");
    CHECK(lead_text(on(2, 1), on(2, 3)) == "-1 2 ghosts");
    CHECK(lead_text(on(2, 40), on(2, 41)) == "0 ");
    CHECK(standing_of(on(3, 2)).words == "deck 3, 2 ghosts");
}

TEST_CASE("each mode has a best of its own, and the voyage's is a deck until it is won") {
    BestScores best{120, 20, 95};
    const auto finish = [&](const Setup& setup) {
        Session session(host::let_bot_play(setup));
        enter_score(best, session);
        return session.world();
    };
    const auto words = [&](GameId game, uint8_t rules) { return best_in_words(best, game, rules); };
    CHECK(words(GameId::Dragon, 2).empty());
    const AnyWorld quest = finish({.game = GameId::Dragon, .seed = 1, .rules = 2});
    CHECK(words(GameId::Dragon, 2) == "Best: " + std::to_string(score_of(quest)) + " points");
    best["pirate_voyage_deck"] = 3;
    CHECK(words(GameId::Pirate, 2) == "Best: deck 3");
    for (uint32_t seed = 1; seed <= 3; ++seed)
        finish({.game = GameId::Pirate, .seed = seed, .rules = 2});
    CHECK(words(GameId::Pirate, 2).starts_with("Best: won in "));
    CHECK(words(GameId::Dragon, 1) == "Best: 120 points");
    CHECK(words(GameId::Pirate, 1) == "Best: won in 1:35");
}

TEST_CASE("an edited, rewound or bot-driven run cannot be offered, and says why") {
    Session session(host::recording_from(Setup{GameId::Dragon, 1}));
    PastGames past;
    Transport transport(past);
    transport.set_players(&session);
    session.run(1000);
    std::string why;
    SUBCASE("edited") {
        session.set_field(host::catalog(GameId::Dragon).find_field("score").value(), 500);
        why = "was edited";
    }
    SUBCASE("rewound") {
        transport.seek(400);
        while (transport.wanted_tick()) transport.update();
        transport.take_over();
        transport.leave_copy();
        why = "was rewound";
    }
    SUBCASE("driven for a moment") {
        session.drive([](const AnyWorld&) { return Input{}; });
        session.run(1);
        session.drive({});
        why = "was played by a bot";
    }
    session.run(host::kLongestRunTicks);
    CHECK(challenge_of(session).error() ==
          "this run " + why + ", so it cannot be offered as a challenge");
}

TEST_CASE("a run that was slowed or stepped for a moment says so, and a slow replay does not") {
    Session session(host::recording_from(Setup{GameId::Dragon, 1}));
    PastGames past;
    Transport transport(past);
    transport.set_players(&session);
    session.run(1000);
    bool is_slowed = true;
    SUBCASE("slowed") {
        transport.change_speed(-1);
        transport.run();
        transport.own()->pass_time(10);
    }
    SUBCASE("stepped") { transport.step(1); }
    SUBCASE("replayed slowly") {
        transport.seek(400);
        while (transport.wanted_tick()) transport.update();
        transport.change_speed(-1);
        transport.run();
        transport.own()->pass_time(10);
        CHECK(!transport.own()->marks.was_slowed);
        is_slowed = false;
    }
    transport.leave_copy();
    session.run(host::kLongestRunTicks);
    const auto sent = challenge_of(session);
    REQUIRE(sent);
    const Rival rival(*host::parse_challenge(host::address_of(*sent, "")), false);
    CHECK((target_in_words(rival).find("slower speed") != std::string::npos) == is_slowed);
}

TEST_CASE("the challenge in an address decides its game, and comes back in the route's own") {
    const auto challenge = host::make_challenge(host::let_bot_play({GameId::Pirate, 2}), false);
    const std::string fragment = "#run=" + challenge->code;
    const auto route = parse_address({.game = "dragon", .seed = "x", .fragment = fragment});
    REQUIRE(route);
    CHECK(query_of(*route) == "game=pirate&seed=2" + fragment);
    CHECK(!parse_address({.game = "pirate", .fragment = "#run=abc"}));
}

}  // namespace
}  // namespace menagerie::app
