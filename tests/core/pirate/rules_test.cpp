#include <cmath>

#include "core/scene.hpp"
#include "tests/support/story.hpp"

namespace menagerie::test {
namespace {

using namespace pirate;

// A deck on which ghosts appear only where the test puts them.
struct Deck : Story {
    Deck() : Story({GameId::Pirate, 1}) { game.spawner.timer = kWordMax; }

    // It stands still until it is hit.
    Ghost& place_ghost(uint8_t pixels_right, int slot = 0) {
        set("ghost" + std::to_string(slot) + ".state", GhostState::Wander);
        Ghost& ghost = game.ghosts[slot];
        ghost.at = shifted(pirate.at, Heading::Right, pixels_right, kDeckWidthPixels);
        ghost.heading = Heading::Still;
        ghost.timer = kWordMax;
        return ghost;
    }

    void shoot() {
        tap(Button::Fire);
        until([&] { return bullet.state == BulletState::Exploding; });
    }

    void walk_to_treasure() {
        pirate.at = {pixels(70), pixels(kDoorMiddlePixels)};
        held = bit_of(Button::Right);
        wait(2000);
    }

    World& game = world.pirate;
    Pirate& pirate = game.pirate;
    Bullet& bullet = game.bullet;
    Protector& protector = game.protector;
};

TEST_CASE("P1 the pirate moves in the first tick, eight ways, and no faster on a diagonal") {
    for (uint8_t buttons = 0; buttons < 16; ++buttons) {
        Deck deck;
        deck.held = buttons;
        deck.wait();
        const int across = deck.pirate.at.x - kPirateStart.x;
        const int down = deck.pirate.at.y - kPirateStart.y;
        const auto sign = [](int value) { return (value > 0) - (value < 0); };
        const auto held = [&](Button button) { return int{(buttons & bit_of(button)) != 0}; };
        CHECK(sign(across) == held(Button::Right) - held(Button::Left));
        CHECK(sign(down) == held(Button::Down) - held(Button::Up));
        CHECK(std::hypot(across, down) <= kWalkStride);
        if (across == 0 && down == 0) continue;

        deck.held = 0;
        deck.wait(5);
        deck.tap(Button::Fire);
        CHECK(sign(deck.bullet.at.x - deck.pirate.at.x) == sign(across));
        CHECK(sign(deck.bullet.at.y - deck.pirate.at.y) == sign(down));
    }
}

TEST_CASE("P3 the spawner fills the deck with four ghosts, never on top of the pirate") {
    for (uint32_t seed = 0; seed < 100; ++seed) {
        Story story({GameId::Pirate, seed});
        World& game = story.world.pirate;
        game.pirate.at = {pixels(seed % 80), pixels(seed % 50)};
        for (const Ghost& ghost : game.ghosts) {
            story.until([&] { return is_present(ghost); }, 300);
            CHECK(distance(ghost.at, game.pirate.at) > 3 * kContactPixels);
            CHECK(game.spawner.state == SpawnerState::Spawn);
        }
        story.wait();
        CHECK(game.spawner.state == SpawnerState::Idle);
    }
}

TEST_CASE("P3 and P7 a fallen ghost is replaced at 19 kills, and not at 20") {
    for (const uint8_t kills : {19, 20}) {
        Story story({GameId::Pirate, 1});
        World& game = story.world.pirate;
        story.wait(2000);
        game.kills = kills - 1;
        game.ghosts[2].health = 0;
        story.wait(2000);
        CHECK(game.kills == kills);
        CHECK(is_present(game.ghosts[2]) == (kills == 19));
        CHECK(game.spawner.state == (kills == 19 ? SpawnerState::Idle : SpawnerState::Done));
    }
}

TEST_CASE("P4 a new ghost moves around and takes more than one hit") {
    Story story({GameId::Pirate, 3});
    const Ghost& ghost = story.world.pirate.ghosts[0];
    story.until([&] { return ghost.state == GhostState::Wander; });
    const Point appeared = ghost.at;
    story.until([&] { return distance(ghost.at, appeared) > 8; }, 5000);
    CHECK(ghost.health > kBulletDamage);
}

TEST_CASE_FIXTURE(Deck, "P5 a wounded ghost chases, and strikes at most once in 500 ticks") {
    const Ghost& ghost = place_ghost(30);
    shoot();
    CHECK(ghost.state == GhostState::Chase);
    until([&] { return pirate.health < 100; }, 5000);
    CHECK(pirate.state == PirateState::Struck);
    for (int blow = 0; blow < 3; ++blow) {
        const uint8_t before = pirate.health;
        CHECK(until([&] { return pirate.health < before; }) >= 500);
    }
}

TEST_CASE_FIXTURE(Deck, "P6 a ghost hit from the healing area chases for just that tick") {
    pirate.at = kHealingArea;
    Ghost& ghost = place_ghost(3);
    tap(Button::Fire);
    SUBCASE("wandering") {}
    SUBCASE("already chasing") { ghost.state = GhostState::Chase; }
    wait();
    CHECK((ghost.state == GhostState::Chase && ghost.health == 100 - kBulletDamage));
    wait();
    CHECK(ghost.state == GhostState::Wander);
}

TEST_CASE_FIXTURE(Deck, "P6 wandering ghosts shy from the line of fire of a sheltering pirate") {
    pirate.at = kHealingArea;
    const Ghost& ghost = place_ghost(40);
    wait(400);
    CHECK(std::abs(pixel_of(ghost.at.y) - pixel_of(pirate.at.y)) > kBulletReachPixels);
}

TEST_CASE("P7 a ghost is Destroyed at health 0 and not 1, counts once, and is then Absent") {
    for (const uint8_t left : {1, 0}) {
        Deck deck;
        Ghost& ghost = deck.place_ghost(20);
        ghost.health = kBulletDamage + left;
        deck.shoot();
        CHECK(ghost.state == (left == 0 ? GhostState::Destroyed : GhostState::Chase));
        deck.wait(1000);
        CHECK(ghost.state == (left == 0 ? GhostState::Absent : GhostState::Chase));
        CHECK(deck.game.kills == 1 - left);
    }
}

TEST_CASE_FIXTURE(Deck, "P10 at 19 kills the way is blocked, and at 20 it leads to the treasure") {
    game.kills = 19;
    walk_to_treasure();
    CHECK((game.game == GameState::Playing && pirate.at.x < protector.at.x));
    game.kills = 20;
    wait();
    CHECK(protector.state == ProtectorState::OpenDoor);
    walk_to_treasure();
    CHECK((game.game == GameState::Won && protector.at.y < kProtectorPost.y));
    const AnyWorld won = world;
    tap(Button::Fire);
    wait(5000);
    CHECK(same_but_for_tick(won, world));
}

TEST_CASE("P10 the game is Lost at health 0 and not 1, even at the treasure") {
    for (const uint8_t health : {1, 0}) {
        Deck deck;
        deck.game.kills = 20;
        deck.pirate.at = {pixels(kTreasurePixels), pixels(kDoorMiddlePixels)};
        deck.pirate.health = health;
        deck.wait();
        CHECK(deck.game.game == (health == 0 ? GameState::Lost : GameState::Won));
    }
}

TEST_CASE_FIXTURE(Deck, "P12 the scene shows walking, flying, exploding and healing") {
    const auto actor = [&](Figure figure) {
        Scene scene{};
        build_scene(scene, world);
        for (uint8_t i = 0; i < scene.arena.actor_count; ++i) {
            if (scene.arena.actors[i].figure == figure) return scene.arena.actors[i];
        }
        FAIL("not in the scene");
        return Actor{};
    };
    tap(Button::Left);
    CHECK(actor(Figure::Pirate).flags == (kWalking | kFacesLeft));
    tap(Button::Right);
    CHECK(actor(Figure::Pirate).flags == kWalking);
    shoot();
    CHECK(actor(Figure::Bullet).state == index_of(BulletState::Exploding));
    pirate.at = kHealingArea;
    pirate.health = 10;
    wait();
    CHECK((actor(Figure::Pirate).flags & actor(Figure::Protector).flags & kHealing) != 0);
}

}  // namespace
}  // namespace menagerie::test
