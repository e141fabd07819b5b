#include "tests/core/pet/eva.hpp"

namespace menagerie::test {
namespace {

TEST_CASE("E3 she turns Naughty from every mood at time_to_naughty") {
    for (const Mood mood : kMoods) {
        if (mood == Mood::Naughty) continue;
        Eva eva(1, mood);
        eva->time_to_degenerate = kNever;
        eva.wait_to_brink_of(eva->time_to_naughty);
        CHECK(eva->mood == mood);
        eva.wait();
        CHECK(eva->mood == Mood::Naughty);
    }
}

TEST_CASE("E3 better moods tend to wait longer to turn Naughty") {
    double better = kNever;
    for (const Mood mood : kMoods) {
        if (mood == Mood::Naughty) continue;
        const auto waits = over_seeds(mood, [](Eva& eva) { return eva->time_to_naughty; });
        CHECK(distinct(waits).size() > 5);
        CHECK(mean(waits) < better);
        better = mean(waits);
    }
}

TEST_CASE("E3 to E7 what is drawn on entering holds for the whole mood") {
    Eva eva(3, Mood::Bored);
    const World before = eva.world.pet;
    eva.tap(Action::Play);
    eva.tap(Action::Clean);
    eva.wait_seconds(10);
    REQUIRE(eva->mood == Mood::Bored);
    CHECK(eva->time_to_naughty == before.time_to_naughty);
    CHECK(eva->time_to_degenerate == before.time_to_degenerate);
    CHECK(eva->attention_needed == before.attention_needed);
    CHECK(eva->improved_mood == before.improved_mood);
    CHECK(eva->useless_limit == before.useless_limit);
}

TEST_CASE("attention_needed and spanks_needed are random, and the first is never below 3") {
    for (const Mood mood : kMoods) {
        const auto needed = over_seeds(mood, [](Eva& eva) { return eva->attention_needed; });
        CHECK(*needed.begin() >= 3);
        CHECK(distinct(needed).size() > 2);
        const auto spanks = over_seeds(mood, [](Eva& eva) { return eva->spanks_needed; });
        CHECK(*spanks.begin() >= 1);
        CHECK(distinct(spanks).size() > 1);
    }
}

TEST_CASE("E4 attention leads one or two ranks up, or from Naughty to Content or Bored") {
    using enum Mood;
    const std::pair<Mood, std::set<Mood>> kRises[] = {
        {Happy, {Excited}},         {Content, {Excited, Happy}}, {Bored, {Happy, Content}},
        {Lonely, {Content, Bored}}, {Sad, {Bored, Lonely}},      {Angry, {Lonely, Sad}},
        {Naughty, {Content, Bored}}};
    for (const auto& [from, expected] : kRises) {
        const auto reached = over_seeds(from, [](Eva& eva) {
            const Mood drawn = eva->improved_mood;
            eva.repeat(Action::Play);
            CHECK(eva->mood == drawn);
            return eva->mood;
        });
        CHECK(distinct(reached) == expected);
        for (const Mood mood : expected) CHECK(reached.count(mood) > kSeeds / 3);
    }
}

TEST_CASE("E4 in Excited, enough attention puts off her decline and is no change of mood") {
    for (uint32_t seed = 0; seed < 50; ++seed) {
        Eva eva(seed, Mood::Excited);
        eva.wait_seconds(9);
        const World before = eva.world.pet;
        eva->attention = eva->attention_needed - 1;
        eva.tap(Action::Tickle);
        CHECK(eva.changes(kMood) == 0);
        CHECK((eva->attention == 0 && eva->mood_clock == 9));
        CHECK(eva->time_to_naughty > before.time_to_naughty);
        CHECK(eva->time_to_degenerate > before.time_to_degenerate);
    }
}

TEST_CASE("E5 play and tickle are each worth 1 or 2, in every combination") {
    const auto tastes = over_seeds(
        Mood::Content, [](Eva& eva) { return eva->play_points * 10 + eva->tickle_points; });
    CHECK(distinct(tastes) == std::set{11, 12, 21, 22});
    for (const int taste : distinct(tastes)) CHECK(tastes.count(taste) > kSeeds / 6);
}

TEST_CASE("E6 she sinks one mood at time_to_degenerate, and Naughty sinks to Angry") {
    for (const Mood mood : kMoods) {
        if (mood == Mood::Angry) continue;
        Eva eva(2, mood);
        eva->time_to_naughty = kNever;
        eva.wait_to_brink_of(eva->time_to_degenerate);
        CHECK(eva->mood == mood);
        eva.wait();
        CHECK(eva->mood == (mood == Mood::Naughty ? Mood::Angry : kMoods[index_of(mood) + 1]));
    }
}

TEST_CASE("E6 and E7 Angry never sinks") {
    Eva eva(2, Mood::Angry);
    eva->time_to_naughty = kNever;
    eva.wait_seconds(10'000);
    CHECK(eva.repeat(Action::Clean) == 100);
    CHECK(eva->mood == Mood::Angry);
}

TEST_CASE("E6 sinking takes longer the more recently she was glad, and birth counts") {
    const auto wait_after = [](Mood earlier, int earlier_seconds, int later_seconds) {
        return mean(over_seeds(earlier, [&](Eva& eva) {
            eva.hold_mood();
            eva.wait_seconds(earlier_seconds);
            eva.set("mood.state", Mood::Lonely);
            eva.hold_mood();
            eva.wait_seconds(later_seconds);
            eva.set("mood.state", Mood::Bored);
            return eva->time_to_degenerate;
        }));
    };
    CHECK(wait_after(Mood::Happy, 500, 0) > wait_after(Mood::Happy, 500, 60) + 2);
    CHECK(wait_after(Mood::Happy, 500, 60) > wait_after(Mood::Happy, 500, 500) + 2);
    CHECK(wait_after(Mood::Content, 0, 0) > wait_after(Mood::Content, 500, 0) + 5);
}

TEST_CASE("E7 useless_limit useless actions sink her, to Bored from the three best moods") {
    using enum Mood;
    const std::pair<Mood, Mood> kFalls[] = {{Excited, Bored}, {Happy, Bored}, {Content, Bored},
                                            {Bored, Lonely},  {Lonely, Sad},  {Sad, Angry},
                                            {Naughty, Angry}};
    for (const auto& fall : kFalls) {
        const auto limits = over_seeds(fall.first, [&](Eva& eva) {
            const int limit = eva->useless_limit;
            CHECK(eva.repeat(Action::Medicine) == limit);
            CHECK(eva->mood == fall.second);
            return limit;
        });
        CHECK(distinct(limits).size() > 1);
    }
}

TEST_CASE("E9 care that meets no need is useless, and care that meets one is not") {
    Eva eva;
    eva->useless_limit = 100;
    for (const Action care : {Action::Feed, Action::Toilet, Action::Medicine, Action::Clean}) {
        eva.tap(care);
    }
    eva.tap(Action::Play);
    CHECK(eva->useless_actions == 4);

    Eva needy(1, Mood::Angry);
    needy.set("hunger.state", Hunger::Hungry);
    needy.set("sickness.state", Sickness::Sick);
    needy.set("toilet.state", Toilet::Messy);
    needy->time_to_toilet = 0;
    for (const Action care : {Action::Feed, Action::Toilet, Action::Medicine, Action::Clean}) {
        needy.tap(care);
    }
    CHECK(needy->useless_actions == 0);
}

TEST_CASE("E10 each full period raises a score when glad and lowers happiness when gloomy") {
    for (const Mood mood : kMoods) {
        Eva eva(1, mood);
        eva.hold_mood();
        const int change = mood <= Mood::Happy                        ? 1
                           : mood == Mood::Sad || mood == Mood::Angry ? -1
                                                                      : 0;
        eva.wait_to_brink_of(kPeriodBeats);
        CHECK(eva->health + eva->happiness == 10);
        eva.wait();
        CHECK(eva->health + eva->happiness == 10 + change);
        eva.wait_seconds(2 * kPeriodBeats);
        CHECK(eva->health + eva->happiness == 10 + 3 * change);
        eva.wait_seconds(20 * kPeriodBeats);
        CHECK(eva->happiness == 5 + 5 * change);
        CHECK(eva->health == (change > 0 ? 10 : 5));
    }
}

TEST_CASE("E10 gladness raises no health while she is Starving or Sick") {
    for (const bool sick : {false, true}) {
        Eva eva(1, Mood::Happy);
        eva.hold_mood();
        eva->sickness = sick ? Sickness::Sick : Sickness::Well;
        eva->hunger = sick ? Hunger::Full : Hunger::Starving;
        eva->hunger_level = 1;
        eva->time_to_weaken = eva->time_to_worsen = kNever;
        eva.wait_seconds(10 * kPeriodBeats);
        CHECK((eva->health == 5 && eva->happiness == 10));
    }
}

TEST_CASE("E17 a spank makes her Angry at once, and harder to win back than her own anger") {
    const auto natural = over_seeds(Mood::Angry, [](Eva& eva) { return eva->attention_needed; });
    for (const Mood mood : kMoods) {
        if (mood >= Mood::Angry) continue;
        const auto offended = over_seeds(mood, [](Eva& eva) {
            eva.tap(Action::Spank);
            CHECK(eva->mood == Mood::Angry);
            return eva->attention_needed;
        });
        CHECK(*offended.begin() > *natural.rbegin());
    }
}

TEST_CASE("E18 each spank while Angry raises attention_needed and redraws nothing") {
    Eva eva(1, Mood::Angry);
    eva.wait_seconds(3);
    for (int spank = 0; spank < 3; ++spank) {
        const World before = eva.world.pet;
        eva.tap(Action::Spank);
        CHECK(eva->attention_needed > before.attention_needed);
        CHECK(eva->base.random.counter == before.base.random.counter);
    }
    CHECK((eva->mood_clock == 3 && eva.changes(kMood) == 0));
}

TEST_CASE("a spank outranks a need, attention, useless actions, turning Naughty and sinking") {
    // With the first `dropped` causes left out, the next one must win.
    const Mood kWinners[] = {Mood::Angry, Mood::Sad,     Mood::Excited,
                             Mood::Bored, Mood::Naughty, Mood::Content};
    for (int dropped = 0; dropped < 6; ++dropped) {
        Eva eva(1, Mood::Happy);
        if (dropped <= 1) eva->upset = Upset::Sad;
        if (dropped <= 2) eva->attention = eva->attention_needed;
        if (dropped <= 3) eva->useless_actions = eva->useless_limit;
        if (dropped <= 4) eva->time_to_naughty = 0;
        eva->time_to_degenerate = 0;
        eva.tap(dropped == 0 ? Action::Spank : Action::None);
        CHECK(eva->mood == kWinners[dropped]);
    }
}

}  // namespace
}  // namespace menagerie::test
