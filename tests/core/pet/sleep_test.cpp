// Her nights and naps (E24, E25).
#include "core/pet/game.hpp"
#include "tests/core/pet/eva.hpp"

namespace menagerie::test {
namespace {

// A deadline's effects take a few ticks to pass from one machine to the next.
constexpr uint64_t kSettling = 5;

void wait_until_clock(Story& eva, uint64_t clock) {
    const World& her = eva.world.pet;
    eva.wait((clock - her.clock) * kTicksPerSecond - her.millisecond + kSettling);
}

// Born at 20:00, and an hour old.
Eva drowsy(Mood mood = Mood::Content, uint32_t seed = 1) {
    Eva eva(born_at(20, Pace::Daily, seed), mood);
    eva.hold_mood();
    wait_until_clock(eva, kHour);
    REQUIRE(eva->sleep == Sleep::Drowsy);
    return eva;
}

Eva asleep_in_the_dark(Mood mood = Mood::Content) {
    Eva eva = drowsy(mood);
    eva.tap(kLights);
    REQUIRE(eva->sleep == Sleep::Asleep);
    return eva;
}

TEST_CASE("E24 with no hour chosen she is born at noon, and her bedtime is 21:00") {
    Eva eva({.game = GameId::Pet, .seed = 1, .pace = Pace::Daily, .rules = 2});
    CHECK((eva->hour == 12 && eva->bedtime == 21 && eva->lights_on));
    eva.wait_to_brink_of(9 * kHour);
    CHECK(eva->sleep == Sleep::Up);
    eva.wait(kSettling);
    CHECK((eva->sleep == Sleep::Drowsy && eva->hour == 21));
    CHECK(eva.heard(Cue::Lullaby) == 1);
}

TEST_CASE("E24 for every bedtime and hour of birth, she is in bed for the ten hours from bedtime") {
    for (uint8_t bedtime = 0; bedtime < 24; ++bedtime) {
        for (uint8_t born = 0; born < 24; ++born) {
            Eva eva(born_at(born));
            eva.set("bedtime", bedtime);
            for (uint64_t hours = 0; hours < 30; ++hours) {
                wait_until_clock(eva, hours * kHour + 50 * 60);
                const uint64_t hour = (born + hours) % 24;
                REQUIRE(second_of_day(eva.world.pet) == hour * kHour + 50 * 60);
                REQUIRE(is_asleep(eva.world.pet) == ((hour + 24 - bedtime) % 24 < 10));
            }
        }
    }
}

TEST_CASE("E24 a clock that is moved takes her night with it, and harms nothing") {
    for (const uint32_t hour : {7, 12, 20}) {
        Eva eva = asleep_in_the_dark(Mood::Happy);
        eva.wait_seconds(kHour);
        const World before = eva.world.pet;
        eva.set("hour", hour);
        eva.wait(kSettling);
        CHECK((eva->sleep == Sleep::Up && eva->mood == Mood::Happy && eva->lights_on));
        CHECK((eva->health == before.health && eva->neglect == before.neglect));
    }
    Eva eva = drowsy();
    eva.set("hour", 20);  // summer time has ended
    eva.wait();
    CHECK((eva->sleep == Sleep::Up && eva->mood == Mood::Content));
}

TEST_CASE("E24 after a faint of any length she knows the hour again") {
    for (const uint64_t seconds : {kHour / 2, 30 * kHour, 37 * kHour, 400 * kDay + 5 * kHour}) {
        Eva eva(born_at(9));
        eva.set("health", 0);
        eva.wait_seconds(seconds);
        CHECK(eva->hour == 9);
        CHECK(second_of_day(eva.world.pet) == (9 * kHour + seconds) % kDay);
        eva.tap(Action::Medicine);
        eva.wait(500);
        CHECK(eva->hour == (9 + seconds / kHour) % 24);
        CHECK(eva.changes(kSleep) <= 1);  // the hours that flew past brought no nights
    }
}

TEST_CASE("E24 a lively Eva naps for at most 20 s, every five minutes or so, at any hour") {
    for (uint32_t seed = 0; seed < 48; ++seed) {
        Eva eva(born_at(seed % 24, Pace::Lively, seed));
        eva.hold_mood();
        eva.wait_seconds(kHour);
        uint64_t fell_asleep = 0;
        int naps = 0;
        for (const auto& [tick, event] : eva.log) {
            if (event.source != kSleep) continue;
            if (event.from == index_of(Sleep::Asleep)) CHECK(tick - fell_asleep <= 20'000);
            if (event.to != index_of(Sleep::Asleep)) continue;
            CHECK((tick - fell_asleep >= 270'000 && tick - fell_asleep <= 330'000));
            fell_asleep = tick;
            ++naps;
        }
        CHECK(naps >= 11);
    }
}

TEST_CASE("E25 the lights switch, and neither count as useless nor wake her") {
    Eva eva(born_at(12));
    eva.tap(kLights);
    CHECK_FALSE(eva->lights_on);
    eva.tap(kLights);
    CHECK((eva->lights_on && eva->useless_actions == 0));
    Eva sleeper = asleep_in_the_dark();
    sleeper.tap(kLights);
    CHECK((sleeper->lights_on && sleeper->sleep == Sleep::Asleep));
}

TEST_CASE("E25 Drowsy in the dark she is Asleep at once, which is care in time") {
    Eva eva = asleep_in_the_dark(Mood::Happy);
    CHECK(eva->health_upgrade_points == 1);
    wait_until_clock(eva, 11 * kHour);
    CHECK((eva->sleep == Sleep::Up && eva->mood == Mood::Happy && eva->lights_on));

    Eva early(born_at(20));
    early.tap(kLights);
    wait_until_clock(early, kHour);
    CHECK((early->sleep == Sleep::Asleep && early->health_upgrade_points == 1));
}

TEST_CASE("E25 left lit she falls asleep within the hour, and wakes one mood lower") {
    constexpr Mood kLower[] = {Mood::Happy, Mood::Content, Mood::Bored, Mood::Lonely,
                               Mood::Sad,   Mood::Angry,   Mood::Angry, Mood::Angry};
    for (const Mood mood : kMoods) {
        Eva eva = drowsy(mood);
        eva.wait_seconds(15 * 60);
        CHECK(eva->sleep == Sleep::Drowsy);
        eva.wait_seconds(30 * 60);
        CHECK((eva->sleep == Sleep::Asleep && eva->health_upgrade_points == 0));
        eva->time_to_naughty = eva->mood_clock;  // it came due as she dropped off
        eva.wait_to_brink_of(11 * kHour);
        CHECK(eva->mood == mood);
        eva.wait();
        CHECK((eva->sleep == Sleep::Up && eva->mood == kLower[index_of(mood)]));
    }
}

TEST_CASE("E25 Asleep, no need begins or worsens, her mood stands still, and she never calls") {
    for (const bool is_needy : {false, true}) {
        Eva eva = drowsy(Mood::Sad);
        if (is_needy) {
            eva.set("hunger.state", Hunger::Starving);
            eva.set("toilet.state", Toilet::Messy);
            eva.set("sickness.state", Sickness::Sick);
            eva.wait();
        }
        World& her = eva.world.pet;
        const Seconds soon = her.clock + 60;
        her.time_to_hungry = her.time_to_weaken = her.time_to_toilet = her.time_to_slacken = soon;
        her.time_to_sick = her.time_to_worsen = soon;
        her.time_to_degenerate = her.mood_clock + 60;
        eva.tap(kLights);
        const World before = her;
        eva.log.clear();
        for (int hour = 0; hour < 9; ++hour) {
            eva.wait_seconds(kHour);
            CHECK((needs_of(her) == needs_of(before) && !calls(her)));
        }
        CHECK((eva.log.empty() && her.mood_clock == before.mood_clock));

        // In the morning each has the minute left that it had at bedtime.
        wait_until_clock(eva, 11 * kHour + 59);
        CHECK((her.sleep == Sleep::Up && needs_of(her) == needs_of(before)));
        CHECK((her.health == before.health && calls(her) == is_needy));
        eva.wait_seconds(1);
        CHECK(needs_of(her) != needs_of(before));
        CHECK(her.health == before.health - (is_needy ? 2 : 0));
    }
}

TEST_CASE("E25 a need that begins in the tick in which she drops off does not call") {
    Eva eva = drowsy();
    eva->time_to_toilet = eva->time_to_stir;
    wait_until_clock(eva, eva->time_to_stir);
    CHECK((eva->sleep == Sleep::Asleep && eva->toilet == Toilet::Urgent));
    CHECK(eva.heard(Cue::Call) == 0);
}

TEST_CASE("E25 a deadline that is never to come stays so after a night") {
    Eva eva = asleep_in_the_dark();
    eva.set("time_to_sick", kLongMax);
    wait_until_clock(eva, 12 * kHour);
    CHECK((eva->time_to_sick == kLongMax && eva->sickness == Sickness::Well));
}

TEST_CASE("E25 any other action only wakes her, Angry, and after a while she sleeps again") {
    for (uint8_t care = index_of(Care::Play); care <= index_of(Care::Gift); ++care) {
        if (care == index_of(Care::Lights)) continue;
        Eva eva = asleep_in_the_dark(Mood::Excited);
        eva.set("presents", 1);
        eva.set("hunger.state", Hunger::Hungry);
        const World before = eva.world.pet;
        eva.wait_seconds(kHour);
        eva.tap(static_cast<Action>(care));
        CHECK((eva->sleep == Sleep::Up && eva->mood == Mood::Angry && eva->attention == 0));
        CHECK((eva->hunger_level == before.hunger_level && eva->presents == 1));
        eva.hold_mood();
        eva.wait_seconds(15 * 60);
        CHECK(eva->sleep == Sleep::Up);
        eva.wait_seconds(30 * 60);
        CHECK(eva->sleep == Sleep::Asleep);
    }
}

TEST_CASE("E25 an action wakes her in the very tick in which the hour turns") {
    Eva eva = asleep_in_the_dark();
    eva.wait_to_brink_of(3 * kHour);
    eva.tap(Action::Play);
    CHECK((eva->hour == 23 && eva->mood == Mood::Angry));
}

TEST_CASE("E21 E25 medicine wakes one who fainted in her sleep, with fresh needs") {
    Eva eva = asleep_in_the_dark();
    eva.set("health", 0);
    eva.wait_seconds(12 * kHour);
    eva.tap(kLights);
    CHECK((eva->life == Life::Fainted && !eva->lights_on));
    eva.tap(Action::Medicine);
    CHECK((eva->sleep == Sleep::Up && eva->mood == Mood::Sad && eva->health == 3));
    CHECK((eva->time_to_hungry > eva->clock && eva->time_to_hungry < eva->clock + 6 * kHour));
}

TEST_CASE("E23 skipping through a night and a half gives what stepping every tick does") {
    for (const bool is_dark : {false, true}) {
        Story skipped(born_at(19, Pace::Daily, 5));
        if (is_dark) skipped.tap(kLights);
        Story stepped = skipped;
        constexpr uint64_t kTicks = 28 * kHour * kTicksPerSecond;
        skipped.wait(kTicks);
        for (uint64_t tick = 0; tick < kTicks; ++tick) stepped.tap(Action::None);
        CHECK(skipped.changes(kSleep) == 5);
        CHECK(fingerprint(skipped.world) == fingerprint(stepped.world));
        REQUIRE(skipped.log.size() == stepped.log.size());
        CHECK(std::equal(skipped.log.begin(), skipped.log.end(), stepped.log.begin(),
                         [](auto a, auto b) { return a.tick == b.tick && a.event == b.event; }));
    }
}

TEST_CASE("under version 1 she never sleeps, and the new actions do nothing") {
    Story plain({GameId::Pet, 3, Pace::Daily});
    Story meddled = plain;
    for (const Action action : {kLights, kGift, kTakeEgg}) {
        plain.tap(Action::None);
        meddled.tap(action);
    }
    plain.wait_seconds(2 * kDay);
    meddled.wait_seconds(2 * kDay);
    CHECK(fingerprint(plain.world) == fingerprint(meddled.world));
    CHECK((meddled.changes(kSleep) == 0 && !meddled.world.pet.lights_on));
}

}  // namespace
}  // namespace menagerie::test
