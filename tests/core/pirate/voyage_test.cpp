// Version 2 of Pirate and Ghosts: five decks (P13), and what their ghosts learn (P14).
#include <set>

#include "tests/support/story.hpp"

namespace menagerie::test {
namespace {

using namespace pirate;

// A deck of the voyage on which ghosts appear only where the test puts them.
struct Voyage : Story {
    explicit Voyage(uint8_t deck) : Story({.game = GameId::Pirate, .seed = 1, .rules = 2}) {
        game.deck = deck;
        game.spawner.timer = kWordMax;
    }

    // It stands still until something happens to it.
    Ghost& place_ghost(int slot, Heading way, uint8_t pixels_away) {
        set("ghost" + std::to_string(slot) + ".state", GhostState::Wander);
        Ghost& ghost = game.ghosts[slot];
        ghost.at = shifted(game.pirate.at, way, pixels_away, kDeckWidthPixels);
        ghost.heading = Heading::Still;
        ghost.timer = kLurkTicks;
        return ghost;
    }

    void shoot() {
        until([&] { return game.bullet.state == BulletState::Ready; });
        tap(Button::Fire);
        until([&] { return game.bullet.state == BulletState::Exploding; });
        wait(2);
    }

    void shoot_point_blank(const Point& target) {
        until([&] { return game.bullet.state == BulletState::Ready; });
        game.pirate.at = target;
        shoot();
    }

    void walk_through_door() {
        const uint8_t deck = game.deck;
        game.pirate.at = {pixels(kDeckWidthPixels), pixels(kDoorMiddlePixels)};
        held = bit_of(Button::Right);
        until([&] { return game.deck != deck || is_finished(world); }, 2000);
        held = 0;
    }

    Captain& meet_captain() {
        game.kills = kCaptainDeckKills;
        wait();
        return game.captain;
    }

    int cries() const { return sent(static_cast<Message>(Cry::Help)); }

    World& game = world.pirate;
};

TEST_CASE("P13 the first deck is the classic game, tick for tick") {
    Story classic({GameId::Pirate, 5});
    Story voyage({.game = GameId::Pirate, .seed = 5, .rules = 2});
    CHECK(voyage.get("deck") == 1);
    for (int turn = 0; turn < 100; ++turn) {
        classic.held = voyage.held = bit_of(Button::Fire) | (1U << turn % 4);
        classic.wait(300);
        voyage.wait(300);
    }
    REQUIRE(classic.log.size() > 100);
    REQUIRE(classic.log.size() == voyage.log.size());
    for (size_t at = 0; at < classic.log.size(); ++at) {
        REQUIRE(classic.log[at].tick == voyage.log[at].tick);
        REQUIRE(classic.log[at].event == voyage.log[at].event);
    }
}

TEST_CASE("P13 each door leads to a shorter, empty deck, and the pirate keeps his health") {
    Voyage voyage(1);
    World& game = voyage.game;
    game.pirate.health = 61;
    for (uint8_t deck = 1; deck < 5; ++deck) {
        CAPTURE(deck);
        CHECK((deck == 1 ? kills_needed(game) == 20 : kills_needed(game) < 10));
        game.kills = kills_needed(game) - 1;
        voyage.wait(10);
        CHECK_FALSE(door_is_open(game));
        ++game.kills;
        voyage.wait(10);
        CHECK((door_is_open(game) && game.spawner.state == SpawnerState::Done));
        voyage.walk_through_door();
        voyage.wait(kBoardingTicks - 1);
        CHECK((game.deck == deck + 1 && game.kills == 0 && game.pirate.health == 61));
        CHECK((game.game == GameState::Playing && !door_is_open(game)));
        CHECK(distance(game.protector.at, kProtectorPost) == 0);
        for (const Ghost& ghost : game.ghosts) CHECK(ghost.state == GhostState::Absent);
        game.spawner.timer = 0;
        voyage.until([&] { return is_present(game.ghosts[3]); }, 1000);
    }
}

TEST_CASE("P13 the last door opens when the captain falls, and has the treasure") {
    Voyage voyage(5);
    const Ghost& ghost = voyage.place_ghost(0, Heading::Right, 30);
    Captain& captain = voyage.meet_captain();
    CHECK((is_present(captain) && captain.health == 100 && ghost.state == GhostState::Absent));
    voyage.wait(100);
    CHECK_FALSE(door_is_open(voyage.game));
    captain.health = 0;
    voyage.wait(2);
    voyage.walk_through_door();
    CHECK((voyage.game.game == GameState::Won && voyage.game.deck == 5));
}

TEST_CASE("P14 each deck's ghosts know what those before knew, and one thing more") {
    using S = GhostState;
    std::set<S> known{S::Wander, S::Chase, S::Destroyed, S::Absent};
    const std::set<S> taught[] = {
        {}, {S::Lurk, S::Pounce}, {S::Flee, S::Mend}, {S::Call, S::Rally}};
    for (uint8_t deck = 1; deck <= 4; ++deck) {
        Voyage voyage(deck);
        voyage.game.spawner.timer = 0;
        for (int turn = 0; turn < 600; ++turn) {
            voyage.game.kills = 0;
            voyage.game.pirate.health = kFullHealth;
            voyage.game.pirate.at = kPirateStart;
            voyage.held = (turn % 3 == 0 ? 0 : bit_of(Button::Fire)) | (1U << turn % 7 % 4);
            voyage.wait(700);
        }
        std::set<S> seen;
        for (const auto& [tick, event] : voyage.log) {
            if (event.source >= kGhost0 && event.source < kPirate) seen.insert(S{event.to});
        }
        known.insert(taught[deck - 1].begin(), taught[deck - 1].end());
        CHECK_MESSAGE(seen == known, "deck ", deck);
    }
}

TEST_CASE("P14 a lurking ghost lies still, and pounces on a pirate who comes near") {
    Voyage voyage(2);
    Ghost& ghost = voyage.place_ghost(0, Heading::Right, 40);
    voyage.set("ghost0.state", GhostState::Lurk);
    const Point hid = ghost.at;
    voyage.held = bit_of(Button::Right);
    voyage.until([&] { return ghost.state == GhostState::Pounce; }, 1000);
    CHECK((distance(ghost.at, hid) == 0 && distance(hid, voyage.game.pirate.at) == kAmbushPixels));
    voyage.held = 0;
    voyage.until([&] { return voyage.game.pirate.health != kFullHealth; }, 1000);
    CHECK(ghost.state == GhostState::Chase);
}

TEST_CASE("P14 a shot from further off spoils an ambush") {
    Voyage voyage(2);
    const Ghost& ghost = voyage.place_ghost(0, Heading::Right, 40);
    voyage.set("ghost0.state", GhostState::Lurk);
    voyage.shoot();
    CHECK(ghost.state == GhostState::Chase);
}

TEST_CASE("P14 a badly hurt ghost flees and mends, but only once") {
    Voyage voyage(3);
    Ghost& ghost = voyage.place_ghost(0, Heading::Right, 10);
    ghost.health = kFleeBelow + 1;
    voyage.shoot();
    CHECK(ghost.state == GhostState::Flee);
    voyage.until([&] { return ghost.state == GhostState::Mend; });
    CHECK(distance(ghost.at, voyage.game.pirate.at) > 30);
    voyage.until([&] { return ghost.state == GhostState::Wander; });
    CHECK(ghost.health == kFullHealth);
    ghost.health = kFleeBelow + 1;
    voyage.shoot_point_blank(ghost.at);
    CHECK(ghost.state == GhostState::Chase);
}

TEST_CASE("P14 a wounded ghost calls the others by a message, which reaches each of them") {
    Voyage voyage(4);
    const Ghost& caller = voyage.place_ghost(1, Heading::Right, 20);
    const Ghost& one = voyage.place_ghost(0, Heading::Up, 24);
    const Ghost& other = voyage.place_ghost(3, Heading::Down, 24);
    voyage.shoot();
    CHECK(caller.state == GhostState::Call);
    voyage.until([&] { return caller.state == GhostState::Chase; });
    CHECK((voyage.cries() == 0 && one.state == GhostState::Wander));
    voyage.wait(kTurns);
    CHECK(voyage.cries() == 2);
    CHECK((one.state == GhostState::Rally && other.state == GhostState::Rally));
    voyage.until([&] { return one.state == GhostState::Chase; }, kRallyTicks);
}

TEST_CASE("P14 a second shot cuts the call short, and no message goes") {
    Voyage voyage(4);
    voyage.place_ghost(0, Heading::Right, 20);
    const Ghost& other = voyage.place_ghost(1, Heading::Up, 24);
    voyage.shoot();
    voyage.shoot();
    voyage.wait(2 * kCallTicks);
    CHECK((voyage.cries() == 0 && other.state == GhostState::Wander));
}

TEST_CASE("P6 whatever a ghost has learnt, it gives up when the pirate shelters") {
    for (uint8_t state = index_of(GhostState::Lurk); state < count_of<GhostState>(); ++state) {
        Voyage voyage(4);
        const Ghost& ghost = voyage.place_ghost(0, Heading::Right, 40);
        voyage.set("ghost0.state", state);
        voyage.game.pirate.at = kHealingArea;
        voyage.wait();
        CHECK(ghost.state == GhostState::Wander);
    }
}

TEST_CASE("P14 the captain's pattern is always dash, dash, blast, rest") {
    Voyage voyage(5);
    voyage.meet_captain();
    for (int second = 0; second < 40; ++second) {
        voyage.game.pirate.health = kFullHealth;
        voyage.wait(1000);
    }
    std::string states;
    for (const auto& [tick, event] : voyage.log) {
        if (event.source == kCaptain && event.from != event.to)
            states += std::string(host::name_of(CaptainState{event.to})) + ' ';
    }
    const std::string round = "Stalk Aim Dash Aim Dash Swell Blast Winded ";
    CHECK_MESSAGE(states.starts_with(round + round + round + round), states);
}

TEST_CASE("P14 his dash and his blast hurt once each, and not a pirate who heeds the warning") {
    const std::tuple<CaptainState, CaptainState, Button, int> attacks[] = {
        {CaptainState::Aim, CaptainState::Dash, Button::Up, kDashDamage},
        {CaptainState::Swell, CaptainState::Blast, Button::Left, kBlastDamage}};
    for (const auto& attack : attacks) {
        for (const bool heeds : {false, true}) {
            Voyage voyage(5);
            Captain& captain = voyage.meet_captain();
            captain.at = shifted(kPirateStart, Heading::Right, 14, kDeckWidthPixels);
            voyage.set("captain.state", std::get<0>(attack));
            voyage.wait(400);
            if (heeds) voyage.held = bit_of(std::get<2>(attack));
            voyage.until([&] { return captain.state == std::get<1>(attack); });
            voyage.until([&] { return captain.state != std::get<1>(attack); });
            CHECK(voyage.game.pirate.health == kFullHealth - (heeds ? 0 : std::get<3>(attack)));
        }
    }
}

TEST_CASE("P14 the bullet hurts the captain only while he is winded, and never from shelter") {
    Voyage voyage(5);
    Captain& captain = voyage.meet_captain();
    voyage.shoot_point_blank(captain.at);
    CHECK((captain.health == kFullHealth && voyage.heard(Cue::Clank) == 1));
    voyage.set("captain.state", CaptainState::Winded);
    voyage.shoot_point_blank(captain.at);
    CHECK(captain.health == kFullHealth - kCaptainWound);
    captain.at = kHealingArea;
    voyage.shoot_point_blank(captain.at);
    CHECK((captain.state == CaptainState::Brood && captain.health == kFullHealth - kCaptainWound));
}

}  // namespace
}  // namespace menagerie::test
