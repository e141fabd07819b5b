#include "core/scene.hpp"
#include "tests/core/pet/eva.hpp"

namespace menagerie::test {
namespace {

// Brings on a need's going bad, and checks that she turns Sad or Angry in that very tick.
void check_upset(void (*bring_on)(Eva&)) {
    const auto moods_from = [&](Mood before) {
        return over_seeds(before, [&](Eva& eva) {
            eva.hold_mood();
            bring_on(eva);
            eva.wait();
            CHECK(eva.changes(kMood) == (eva->mood == before ? 0 : 1));
            CHECK(eva.heard(Cue::Call) == 1);
            return eva->mood;
        });
    };
    const auto moods = moods_from(Mood::Happy);
    CHECK(distinct(moods) == std::set{Mood::Sad, Mood::Angry});
    CHECK(moods.count(Mood::Sad) > kSeeds / 3);
    CHECK(moods.count(Mood::Angry) > kSeeds / 3);
    CHECK(distinct(moods_from(Mood::Sad)) == std::set{Mood::Sad, Mood::Angry});
    CHECK(distinct(moods_from(Mood::Angry)) == std::set{Mood::Angry});
}

// Checks that a score drops by 1 at each of a series of random cut-offs, until the remedy.
void check_toll(void (*bring_on)(Eva&), Seconds World::* cut_off, uint8_t World::* score,
                Action remedy) {
    const auto gaps = over_seeds(Mood::Angry, [&](Eva& eva) {
        World& her = eva.world.pet;
        eva.hold_mood();
        bring_on(eva);
        eva.wait();
        her.time_to_toilet = her.time_to_release = kNever;
        Seconds gap = 0;
        for (int left = 5; left > 3; --left) {
            gap = her.*cut_off - her.clock;
            eva.wait_to_brink_of(her.*cut_off);
            CHECK(her.*score == left);
            eva.wait();
            CHECK(her.*score == left - 1);
        }
        eva.tap(remedy);
        eva.wait_seconds(gap + 30);
        CHECK(her.*score == 3);
        return gap;
    });
    CHECK(distinct(gaps).size() > 10);
}

void starve(Eva& eva) {
    eva->hunger = Hunger::Hungry;
    eva->hunger_level = 1;
    eva->time_to_starve = 0;
}
void make_mess(Eva& eva) {
    eva->toilet = Toilet::Urgent;
    eva->time_to_release = 0;
}
void fall_ill(Eva& eva) { eva->time_to_sick = 0; }

TEST_CASE("E2 the five need clocks are drawn at random, each grace period after its need") {
    for (const char* name : {"time_to_hungry", "time_to_starve", "time_to_toilet",
                             "time_to_release", "time_to_sick"}) {
        std::set<uint32_t> values;
        for (uint32_t seed = 0; seed < kSeeds; ++seed) {
            const Story eva({GameId::Pet, seed});
            values.insert(eva.get(name));
            CHECK(eva.world.pet.time_to_starve > eva.world.pet.time_to_hungry);
            CHECK(eva.world.pet.time_to_release > eva.world.pet.time_to_toilet);
        }
        CHECK(values.size() > 20);
        CHECK(*values.begin() > 0);
    }
}

TEST_CASE("E11 she is Hungry at time_to_hungry for 1 to 3 portions, in every mood") {
    for (const Mood mood : kMoods) {
        const auto levels = over_seeds(mood, [](Eva& eva) {
            eva->time_to_hungry = 1;
            eva.wait(999);
            CHECK(eva->hunger == Hunger::Full);
            eva.wait();
            CHECK(needs_of(eva.world.pet) == kNeedsFood);
            const int portions = eva->hunger_level;
            for (int eaten = 0; eaten < portions; ++eaten) {
                CHECK(eva->hunger == Hunger::Hungry);
                eva.tap(Action::Feed);
            }
            CHECK(eva->hunger == Hunger::Full);
            CHECK((1 < eva->time_to_hungry && eva->time_to_hungry < eva->time_to_starve));
            CHECK(eva->time_to_starve < kNever);
            return portions;
        });
        CHECK(distinct(levels) == std::set{1, 2, 3});
    }
}

TEST_CASE("E12 starving turns her Sad or Angry and costs health until she is fed full") {
    check_upset(starve);
    check_toll(starve, &World::time_to_weaken, &World::health, Action::Feed);
}

TEST_CASE("a need upsets her once, as it goes bad") {
    Eva eva;
    starve(eva);
    eva.wait();
    eva.set("mood.state", Mood::Content);
    eva.hold_mood();
    eva.wait_seconds(120);
    CHECK((eva->hunger == Hunger::Starving && eva->health < 5 && eva->mood == Mood::Content));
}

TEST_CASE("E14 a mess turns her Sad or Angry and costs discipline until it is cleaned") {
    check_upset(make_mess);
    check_toll(make_mess, &World::time_to_slacken, &World::discipline, Action::Clean);
}

TEST_CASE("E14 an urge during a mess shows beside it") {
    Eva eva;
    make_mess(eva);
    eva.wait();
    eva.wait_to_brink_of(eva->time_to_toilet);
    CHECK(needs_of(eva.world.pet) == kMessy);
    eva.wait();
    CHECK(needs_of(eva.world.pet) == (kMessy | kNeedsToilet));
    eva.wait(1500);
    CHECK(eva.heard(Cue::Call) == 2);
    SUBCASE("the toilet leaves the mess") {
        eva.tap(Action::Toilet);
        CHECK(needs_of(eva.world.pet) == kMessy);
        CHECK(eva->health_upgrade_points == 1);
    }
    SUBCASE("cleaning leads to Urgent") {
        eva.tap(Action::Clean);
        CHECK(eva->toilet == Toilet::Urgent);
    }
    SUBCASE("ignoring it brings another accident") {
        eva.wait_to_brink_of(eva->time_to_release);
        eva.wait();
        CHECK(needs_of(eva.world.pet) == kMessy);
    }
}

TEST_CASE("E15 sickness turns her Sad or Angry and costs health until she has medicine") {
    check_upset(fall_ill);
    check_toll(fall_ill, &World::time_to_worsen, &World::health, Action::Medicine);
}

TEST_CASE("E20 she grows from Baby to Child to Adult, and her care decides her form") {
    const auto raise_with = [](uint8_t neglect, uint8_t happiness) {
        Eva eva;
        eva->time_to_grow = 1;
        eva.wait(999);
        CHECK(eva->growth == Growth::Baby);
        eva.wait();
        CHECK((eva->growth == Growth::Child && eva->form == Form::None));
        eva.wait_to_brink_of(eva->time_to_grow);
        CHECK(eva->growth == Growth::Child);
        eva->neglect = neglect;
        eva->happiness = happiness;
        eva.wait();
        CHECK(eva->growth == Growth::Adult);
        return eva->form;
    };
    CHECK(raise_with(2, 7) == Form::Radiant);
    CHECK(raise_with(3, 7) == Form::Cosy);
    CHECK(raise_with(2, 6) == Form::Cosy);
    CHECK(raise_with(11, 0) == Form::Cosy);
    CHECK(raise_with(12, 10) == Form::Scruffy);
}

TEST_CASE("E21 at health 0 she faints, and then only clock runs") {
    Story eva({GameId::Pet, 1});
    eva.set("health", 1);
    eva.wait();
    CHECK(eva.world.pet.life == Life::Awake);
    eva.set("health", 0);
    eva.wait();
    CHECK(eva.world.pet.life == Life::Fainted);

    AnyWorld expected = eva.world;
    for (const Action ignored : {Action::Play, Action::Tickle, Action::Spank, Action::Feed,
                                 Action::Toilet, Action::Clean}) {
        eva.tap(ignored);
    }
    eva.wait(5'000'000 - 6);
    expected.pet.clock += 5000;
    CHECK(same_but_for_tick(expected, eva.world));
}

TEST_CASE("E21 medicine wakes her Sad, Full, Fine and Well, with health 3 and new need clocks") {
    for (const bool needy : {false, true}) {
        Story eva({GameId::Pet, 1});
        const World& her = eva.world.pet;
        if (needy) {
            eva.set("hunger.state", Hunger::Starving);
            eva.set("toilet.state", Toilet::Messy);
            eva.set("sickness.state", Sickness::Sick);
        }
        eva.set("health", 0);
        eva.wait_seconds(5000);
        eva.tap(Action::Medicine);
        CHECK((her.life == Life::Awake && her.mood == Mood::Sad && her.health == 3));
        CHECK((needs_of(her) == 0 && her.useless_actions == 0));
        CHECK((her.time_to_hungry > 5000 && her.time_to_toilet > 5000 && her.time_to_sick > 5000));
    }
}

TEST_CASE("E21 only a mortal Eva is Gone, and then she changes no more") {
    Story eva({GameId::Pet, 1, Pace::Lively, true});
    eva.set("health", 0);
    eva.wait();
    CHECK(eva.world.pet.life == Life::Gone);
    const AnyWorld gone = eva.world;
    eva.tap(Action::Medicine);
    eva.wait_seconds(100'000);
    CHECK(same_but_for_tick(gone, eva.world));
}

}  // namespace
}  // namespace menagerie::test
