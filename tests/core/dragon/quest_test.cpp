// Version 2 of Cleric and Dragon: relics in pairs (D14) and champions (D15).
#include <set>

#include "tests/support/story.hpp"

namespace menagerie::test {
namespace {

using namespace dragon;

// A quest in which no wave comes unbidden, hunger does not grow, and the owner stands still.
struct Quest : Story {
    explicit Quest(uint32_t seed = 1) : Story({.game = GameId::Dragon, .seed = seed, .rules = 2}) {
        game.wave_timer = game.dragon.hunger_timer = game.owner.timer = kWordMax;
        game.owner.heading = Heading::Still;
    }

    void take(Boon boon) {
        game.relics.state = RelicsState::Offered;
        game.relics.first_boon = boon;
        game.owner.at = game.relic;
        wait();
    }

    Monster& meet(bool champion) {
        set("monster0.state", MonsterState::Chase);
        Monster& monster = game.monsters[0];
        monster.at = shifted(game.owner.at, Heading::Right, 28, kFieldWidthPixels);
        monster.health = kFullHealth;
        monster.champion = champion;
        return monster;
    }

    // By how much the next change changes it.
    int next_change(const uint8_t& value) {
        const uint8_t before = value;
        until([&] { return value != before; });
        return value - before;
    }

    World& game = world.dragon;
};

TEST_CASE("D14 two relics of different kinds lie apart, and a walk away") {
    std::set<Boon> firsts;
    for (uint32_t seed = 0; seed < 100; ++seed) {
        const Quest quest(seed);
        const World& game = quest.game;
        CHECK(game.relics.state == RelicsState::Offered);
        CHECK(game.relics.first_boon != second_boon(game.relics));
        CHECK(distance(game.relic, game.relics.second) > 2 * kRelicPixels);
        CHECK(distance(game.relic, game.owner.at) > 2 * kRelicPixels);
        firsts.insert(game.relics.first_boon);
    }
    CHECK(firsts.size() == 3);
}

TEST_CASE("D14 taking either relic removes the other, until a new pair comes") {
    for (const bool takes_first : {true, false}) {
        Quest quest;
        World& game = quest.game;
        const Point taken = takes_first ? game.relic : game.relics.second;
        const Point left = takes_first ? game.relics.second : game.relic;
        const Boon boon = takes_first ? game.relics.first_boon : second_boon(game.relics);
        game.owner.at = taken;
        quest.wait();
        CHECK(rank_in(game.ranks, boon) == 1);
        game.owner.at = left;
        CHECK(quest.until([&] { return game.relics.state == RelicsState::Offered; }) ==
              kRelicPauseTicks);
        CHECK(game.ranks.healing + game.ranks.fire + game.ranks.hide == 1);
        CHECK(game.score == kRelicScore);
    }
}

TEST_CASE("D14 each kind strengthens its own thing and nothing else") {
    const auto strengths = [](std::optional<Boon> boon) {
        Quest quest;
        for (int count = 0; boon && count < 5; ++count) quest.take(*boon);
        quest.game.owner.at = kOwnerStart;
        quest.game.dragon.health = 10;
        const int healing = quest.next_change(quest.game.dragon.health);
        quest.game.dragon.health = kFullHealth;
        Monster& monster = quest.meet(false);
        const int fire = -quest.next_change(monster.health);
        monster.wave = 7;
        return std::array{healing, fire, -quest.next_change(quest.game.dragon.health)};
    };
    CHECK(strengths({}) == std::array{15, 16, 20});
    CHECK(strengths(Boon::Healing) == std::array{30, 16, 20});
    CHECK(strengths(Boon::Fire) == std::array{15, 26, 20});
    CHECK(strengths(Boon::Hide) == std::array{15, 16, 17});
}

TEST_CASE("D14 a rank stops at the top, where its relic still scores") {
    Quest quest;
    for (int count = 0; count <= kTopRank; ++count) quest.take(Boon::Hide);
    CHECK(quest.game.ranks.hide == kTopRank);
    CHECK(quest.game.score == (kTopRank + 1) * kRelicScore);
}

TEST_CASE("D15 every fifth wave has one champion, and no other wave has") {
    for (uint8_t wave = 1; wave <= kLastWave; ++wave) {
        Quest quest;
        quest.game.wave = wave - 1;
        quest.game.wave_timer = 0;
        quest.wait(kMonsterCount * kArrivalPeriodTicks);
        int champions = 0;
        for (const Monster& monster : quest.game.monsters) champions += monster.champion ? 1 : 0;
        CHECK(champions == (wave % 5 == 0 ? 1 : 0));
    }
}

TEST_CASE("D15 a champion stands while it winds up, and then hits a dragon that stayed") {
    Quest quest;
    Monster& champion = quest.meet(true);
    quest.until([&] { return champion.state == MonsterState::WindUp; });
    const Point stood = champion.at;
    CHECK(quest.until([&] { return champion.state == MonsterState::Charge; }) >= 1000);
    CHECK(distance(champion.at, stood) == 0);
    CHECK(quest.game.dragon.health == kFullHealth);
    CHECK(quest.next_change(quest.game.dragon.health) == -(kBlowDamage + kChargeDamage));
    CHECK(quest.game.owner.health == kFullHealth);
}

TEST_CASE("D15 steering out of its line avoids the blow, even half a second late") {
    for (const Button way : {Button::Up, Button::Down}) {
        Quest quest;
        Monster& champion = quest.meet(true);
        quest.until([&] { return champion.state == MonsterState::WindUp; });
        quest.wait(500);
        CHECK(quest.game.owner.state == OwnerState::StandBy);
        quest.held = bit_of(way);
        quest.until([&] { return champion.state == MonsterState::Dazed; }, 2000);
        CHECK(quest.game.dragon.health == kFullHealth);
    }
}

TEST_CASE("D4 without a charge to avoid, the owner cannot be steered in a fight") {
    Quest quest;
    quest.meet(false);
    quest.wait(2);
    quest.held = bit_of(Button::Up);
    quest.wait(1000);
    CHECK(quest.game.owner.at.y == kOwnerStart.y);
}

TEST_CASE("D15 a champion takes half of the fire, scores more, and leaves an ordinary slot") {
    Quest quest;
    Monster& champion = quest.meet(true);
    CHECK(quest.next_change(champion.health) == -kBreathDamage / 2);
    champion.health = 0;
    quest.until([&] { return champion.state == MonsterState::Absent; });
    CHECK(quest.game.score == kChampionScore);
    quest.tap(Action::Summon);
    CHECK((lives(champion) && !champion.champion));
}

}  // namespace
}  // namespace menagerie::test
