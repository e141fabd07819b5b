#include "core/scene.hpp"
#include "tests/support/story.hpp"

namespace menagerie::test {
namespace {

using namespace dragon;

// A game in which no wave comes, hunger does not grow, and the owner stands still.
struct Meadow : Story {
    Meadow() : Story({GameId::Dragon, 1}) {
        game.wave_timer = game.dragon.hunger_timer = kWordMax;
        game.owner.heading = Heading::Still;
        game.owner.timer = kWordMax;
        game.relic = {0, 0};
    }

    Monster& place_monster(uint8_t pixels_away, int slot = 0) {
        set("monster" + std::to_string(slot) + ".state", MonsterState::Chase);
        Monster& monster = game.monsters[slot];
        monster.at = shifted(owner.at, Heading::Right, pixels_away, kFieldWidthPixels);
        monster.health = kFullHealth;
        return monster;
    }

    World& game = world.dragon;
    Owner& owner = game.owner;
    Dragon& dragon = game.dragon;
};

TEST_CASE("the dragon game starts at full health, with no monster for 3 s") {
    for (uint32_t seed = 0; seed < 20; ++seed) {
        Story story({GameId::Dragon, seed});
        const World& game = story.world.dragon;
        CHECK((game.owner.health == 100 && game.dragon.health == 100 && game.dragon.hunger == 0));
        story.wait(3000);
        CHECK(story.log.empty());
        story.until([&] { return lives(game.monsters[0]); });
        CHECK_FALSE(game.owner.sees_monster);
    }
}

TEST_CASE_FIXTURE(Meadow, "D1 the owner dies at health 0 and not 1, which ends the game for good") {
    owner.health = 1;
    wait();
    CHECK(owner.state == OwnerState::Move);
    owner.health = 0;
    dragon.health = 10;
    wait();
    CHECK((owner.state == OwnerState::Die && game.game == GameState::Over));
    const AnyWorld over = world;
    held = bit_of(Button::Left);
    tap(Action::Summon);
    wait(5000);
    CHECK(same_but_for_tick(over, world));
}

TEST_CASE_FIXTURE(Meadow, "D3 healing goes on in battle, and the monster is still reported") {
    dragon.health = 30;
    wait();
    tap(Action::Summon);
    wait(499);
    CHECK((owner.state == OwnerState::Heal && dragon.health == 45));
    CHECK((sent(Message::MonsterSeen) == 1 && dragon.state == DragonState::Protect));
}

TEST_CASE("D6 and D10 left alone, the owner walks about and the dragon walks along") {
    Story story({GameId::Dragon, 2});
    World& game = story.world.dragon;
    game.wave_timer = kWordMax;
    int furthest = 0;
    for (int second = 0; second < 18; ++second) {
        story.wait(1000);
        furthest = std::max<int>(furthest, distance(game.owner.at, kOwnerStart));
        CHECK(distance(game.owner.at, game.dragon.at) <= kHeelPixels + 2);
    }
    CHECK(furthest > 10);
    CHECK(story.changes(kOwner) + story.changes(kDragon) == 0);
}

TEST_CASE_FIXTURE(Meadow, "D8 the dragon gets between them and attacks, even when hungry") {
    dragon.hunger = 90;
    wait(5);
    const Monster& monster = place_monster(30);
    wait(2);
    CHECK(dragon.state == DragonState::Protect);
    wait(1000);
    CHECK((owner.at.x < dragon.at.x && dragon.at.x < monster.at.x));
    CHECK(monster.health < kFullHealth);
    until([&] { return dragon.state == DragonState::Hungry; });
    CHECK(sent(Message::Hungry) == 2);
}

TEST_CASE_FIXTURE(Meadow, "D9 hunger grows with time, and the dragon is Hungry at 51 and not 50") {
    dragon.hunger = 50;
    dragon.hunger_timer = 10;
    wait(9);
    CHECK(dragon.state == DragonState::Move);
    wait(2);
    CHECK((dragon.hunger == 51 && dragon.state == DragonState::Hungry));
    wait(500);
    CHECK(sent(Message::Hungry) == 1);
}

TEST_CASE_FIXTURE(Meadow, "D11 one MonsterSeen for any number of monsters, and one AllClear") {
    Monster& first = place_monster(20, 0);
    wait(10);
    Monster& second = place_monster(25, 1);
    wait(10);
    first.health = 0;
    wait(10);
    CHECK((sent(Message::MonsterSeen) == 1 && sent(Message::AllClear) == 0));
    second.health = 0;
    wait(2);
    CHECK((sent(Message::AllClear) == 1 && dragon.state == DragonState::Move));
    Scene scene{};
    build_scene(scene, world);
    CHECK(scene.arena.bubble == Message::AllClear);
}

TEST_CASE_FIXTURE(Meadow, "D11 the dead send nothing") {
    dragon.hunger = 90;
    dragon.health = owner.health = 0;
    tap(Action::Summon);
    CHECK(sent(Message::Hungry) + sent(Message::MonsterSeen) == 0);
}

TEST_CASE_FIXTURE(Meadow, "D12 a monster waits a second, strikes the dragon, and then the owner") {
    dragon.breath_timer = kWordMax;
    place_monster(1);
    CHECK(until([&] { return dragon.health < 100; }) >= 1000);
    wait(10'000);
    CHECK(owner.health == 100);
    dragon.health = 0;
    until([&] { return owner.health < 100; }, 3000);
}

TEST_CASE("D12 later waves are stronger, and in the end faster than the owner") {
    const auto blow_of_wave = [](uint8_t wave) {
        Meadow meadow;
        meadow.game.wave = wave;
        meadow.place_monster(12);
        meadow.until([&] { return meadow.dragon.health < 100; });
        return 100 - meadow.dragon.health;
    };
    CHECK(blow_of_wave(1) < blow_of_wave(5));
    CHECK(blow_of_wave(kLastWave) * kHealPeriodTicks > kHealAmount * kBlowPeriodTicks);
    CHECK(kMonsterSpeed + kLastWave * kMonsterSpeedPerWave > kSteeredSpeed);
}

TEST_CASE_FIXTURE(Meadow, "D13 each summons brings one monster, in sight, while there is a slot") {
    for (const uint16_t x : {pixels(0), pixels(52), pixels(104), pixels(51)}) {
        owner.at.x = x;
        const int slot = changes(0) + changes(1) + changes(2) + changes(3);
        tap(Action::Summon);
        CHECK(game.monsters[slot].seen);
    }
    log.clear();
    tap(Action::Summon);
    CHECK(changes(0) + changes(1) + changes(2) + changes(3) == 0);
}

}  // namespace
}  // namespace menagerie::test
