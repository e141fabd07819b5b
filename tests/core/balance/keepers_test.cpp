// Simulated keepers, over hundreds of seeds (E22).
#include "core/scene.hpp"
#include "tests/core/balance/keeper.hpp"

namespace menagerie::test {
namespace {

constexpr uint32_t kKeepers = 300;

// Lively, until she is an Adult: a turn of `care` after each pause of up to so many seconds.
Story raise_her(uint32_t seed, uint16_t longest_pause, void (*care)(Story&)) {
    Story eva({GameId::Pet, seed});
    Random random{};
    seed_random(random, ~seed);
    while (eva.world.pet.growth != Growth::Adult && eva.world.pet.clock < 2 * kHour) {
        eva.wait_seconds(1 + draw_below(random, longest_pause));
        care(eva);
    }
    return eva;
}

bool ever_fainted(const Story& eva) { return eva.changes(kLife) != 0; }

// The promises hold under both versions, at whatever hour, with the lights never touched.
Setup of_either_version(uint32_t seed, Pace pace) {
    return seed % 2 == 0 ? Setup{GameId::Pet, seed, pace} : born_at(seed / 2 % 24, pace, seed);
}

TEST_CASE("E22 lively and untouched: a change of mood within 30 s and a need within 60 s") {
    for (uint32_t seed = 0; seed < 4000; ++seed) {
        Story eva(of_either_version(seed, Pace::Lively));
        eva.wait_seconds(30);
        CHECK(eva.changes(kMood) > 0);
        eva.wait_seconds(30);
        CHECK(needs_of(eva.world.pet) != 0);
    }
}

TEST_CASE("E22 an attentive keeper raises a healthy Radiant Adult within an hour") {
    for (uint32_t seed = 0; seed < kKeepers; ++seed) {
        const Story eva = raise_her(seed, 12, [](Story& her) { visit(her, 3); });
        CHECK((eva.world.pet.clock <= kHour && eva.world.pet.health >= 8));
        CHECK(eva.world.pet.form == Form::Radiant);
    }
}

TEST_CASE("a careless keeper sees all eight moods, and mostly raises a Cosy Adult") {
    uint32_t saw_all = 0;
    uint32_t cosy = 0;
    for (uint32_t seed = 0; seed < kKeepers; ++seed) {
        const Story eva = raise_her(seed, 110, [](Story& her) { visit(her, 12); });
        std::set<uint8_t> moods;
        for (const auto& [tick, event] : eva.log) {
            if (event.source == kMood) moods.insert(event.to);
        }
        saw_all += moods.size() == 8 ? 1 : 0;
        cosy += eva.world.pet.form == Form::Cosy ? 1 : 0;
    }
    MESSAGE("all eight moods: ", saw_all, ", Cosy: ", cosy, ", of ", kKeepers);
    CHECK(saw_all >= kKeepers * 9 / 10);
    CHECK(cosy > kKeepers / 2);
}

TEST_CASE("a cruel keeper raises an unhappy Scruffy Adult") {
    for (uint32_t seed = 0; seed < kKeepers; ++seed) {
        const Story eva = raise_her(seed, 30, [](Story& her) {
            meet_needs(her);
            her.tap(Action::Spank);
        });
        CHECK((eva.world.pet.form == Form::Scruffy && eva.world.pet.happiness <= 1));
    }
}

TEST_CASE("an absent keeper's lively Eva lasts three minutes, but not a quarter of an hour") {
    for (uint32_t seed = 0; seed < kKeepers; ++seed) {
        Story eva({GameId::Pet, seed});
        eva.wait_seconds(180);
        CHECK_FALSE(ever_fainted(eva));
        eva.wait_seconds(720);
        CHECK(ever_fainted(eva));
    }
}

TEST_CASE("E22 daily: four short visits a day keep her thriving for a month") {
    for (uint32_t seed = 0; seed < kKeepers; ++seed) {
        Story eva({GameId::Pet, seed, Pace::Daily});
        const World& her = eva.world.pet;
        int happiness = 0;
        for (int day = 0; day < 30; ++day) {
            for (const uint64_t hours : {4, 5, 5, 10}) {
                happiness += her.happiness;
                visit(eva, 40);
                eva.wait_seconds(hours * kHour);
                CHECK(her.health >= (day < 3 ? 5 : 8));
            }
        }
        CHECK(happiness >= 7 * 4 * 30);
        CHECK(her.form == Form::Radiant);
    }
}

TEST_CASE("E22 under version 2 an attentive keeper still raises a healthy Adult within an hour") {
    for (uint32_t seed = 0; seed < kKeepers; ++seed) {
        Story eva(born_at(12, Pace::Lively, seed));
        while (eva.world.pet.growth != Growth::Adult && eva.world.pet.clock <= kHour) {
            eva.wait_seconds(1 + seed % 12);
            visit(eva, 3);
        }
        CHECK((eva.world.pet.clock <= kHour && eva.world.pet.health >= 8));
    }
}

TEST_CASE("E22 E25 four short visits a day keep her thriving, with the light left on all night") {
    for (uint32_t seed = 0; seed < kKeepers; ++seed) {
        // With the later hours, the last visit finds her Asleep.
        Story eva(born_at(7 + seed % 4, Pace::Daily, seed));
        const World& her = eva.world.pet;
        int happiness = 0;
        for (int day = 0; day < 30; ++day) {
            for (const uint64_t hours : {4, 4, 5, 11}) {
                happiness += her.happiness;
                visit(eva, 40);
                eva.wait_seconds(hours * kHour);
                CHECK(her.health >= (day < 4 ? 5 : 8));
            }
        }
        CHECK(happiness >= 7 * 4 * 30);
    }
}

// Left with no open need, but at the worst moment: hunger and sickness come in the next second.
Story left_at_worst(uint32_t seed, uint8_t health) {
    Story eva(of_either_version(seed, Pace::Daily));
    World& her = eva.world.pet;
    her.health = health;
    her.time_to_starve -= her.time_to_hungry - 1;
    her.time_to_hungry = her.time_to_sick = 1;
    return eva;
}

TEST_CASE("E22 daily: she lasts 24 hours from health 5, and 72 from 8") {
    for (uint32_t seed = 0; seed < 4000; ++seed) {
        Story overnight = left_at_worst(seed, 5);
        overnight.wait_seconds(24 * kHour);
        CHECK_FALSE(ever_fainted(overnight));
        Story weekend = left_at_worst(seed, 8);
        weekend.wait_seconds(72 * kHour);
        CHECK_FALSE(ever_fainted(weekend));
    }
}

TEST_CASE("E22 daily: a week of neglect always makes her faint, even from her best") {
    for (uint32_t seed = 0; seed < 4000; ++seed) {
        Story eva(of_either_version(seed, Pace::Daily));
        eva.set("hunger.state", Hunger::Full);
        eva.set("mood.state", Mood::Excited);
        eva.set("health", 10);
        eva.set("happiness", 10);
        eva.wait_seconds(7 * 24 * kHour);
        CHECK(ever_fainted(eva));
    }
}

}  // namespace
}  // namespace menagerie::test
