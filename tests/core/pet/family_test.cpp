// Her forms, her daughter and her presents (E26 to E28), and an Eva who comes from version 1.
#include <map>

#include "core/pet/game.hpp"
#include "core/scene.hpp"
#include "tests/core/pet/eva.hpp"

namespace menagerie::test {
namespace {

using Values = std::map<std::string_view, uint32_t>;

// What a Child with these values leans to, which must also be what she becomes.
Form form_after(const Values& values, Pace pace = Pace::Lively) {
    Eva eva(born_at(12, pace));
    eva.set("growth.state", Growth::Child);
    for (const auto& [name, value] : values) eva.set(name, value);
    Scene scene{};
    build_scene(scene, eva.world);
    eva.set("time_to_grow", 0);
    eva.wait();
    CHECK((eva->growth == Growth::Adult && eva->form == scene.pet.leaning));
    return eva->form;
}

Eva mother(Form form = Form::Radiant, Pace pace = Pace::Daily, uint32_t seed = 1) {
    Eva eva(born_at(12, pace, seed));
    eva.set("growth.state", Growth::Adult);
    eva.set("form", form);
    eva.set("time_to_grow", 0);
    eva.wait();
    REQUIRE(offers_egg(eva.world.pet));
    return eva;
}

TEST_CASE("E26 each form begins at its threshold, and a Child shows it") {
    CHECK(form_after({}) == Form::Cosy);
    CHECK(form_after({{"happiness", 7}, {"neglect", 2}}) == Form::Radiant);
    CHECK(form_after({{"neglect", 5}}) == Form::Cosy);
    CHECK(form_after({{"neglect", 6}}) == Form::Scruffy);
    CHECK(form_after({{"gifts", 2}, {"good_sleeps", 1}, {"discipline", 6}, {"plays", 1}}) ==
          Form::Cosy);
    CHECK(form_after({{"gifts", 3}}) == Form::Fancy);
    CHECK(form_after({{"good_sleeps", 2}}) == Form::Dreamy);
    CHECK(form_after({{"good_sleeps", 4}}, Pace::Daily) == Form::Cosy);
    CHECK(form_after({{"good_sleeps", 5}}, Pace::Daily) == Form::Dreamy);
    CHECK(form_after({{"discipline", 7}}) == Form::Proper);
    CHECK(form_after({{"plays", 2}}) == Form::Sporty);
    CHECK(form_after({{"plays", 64}, {"tickles", 69}}) == Form::Cosy);
    CHECK(form_after({{"plays", 64}, {"tickles", 70}}) == Form::Giggly);
    CHECK(form_after({{"happiness", 7}, {"plays", 41}, {"tickles", 20}}) == Form::Radiant);
    CHECK(form_after({{"happiness", 7}, {"plays", 42}, {"tickles", 20}}) == Form::Sporty);
}

TEST_CASE("E26 presents outrank sleep, then discipline, then a favourite game, then care") {
    Values all{{"gifts", 3}, {"good_sleeps", 2}, {"discipline", 7}, {"plays", 9}, {"neglect", 12}};
    for (const auto& [name, form] : {std::pair{"gifts", Form::Fancy},
                                     {"good_sleeps", Form::Dreamy},
                                     {"discipline", Form::Proper},
                                     {"plays", Form::Sporty},
                                     {"neglect", Form::Scruffy}}) {
        CHECK(form_after(all) == form);
        all.erase(name);
    }
}

TEST_CASE("E26 a thousand games keep their proportion") {
    Eva eva(born_at(12));
    for (int game = 0; game < 1000; ++game) eva.tap(game % 4 == 0 ? Action::Tickle : Action::Play);
    CHECK(eva->plays == doctest::Approx(3 * eva->tickles).epsilon(0.1));
    CHECK(eva->tickles > 15);
}

TEST_CASE("E27 she offers an egg some time after growing up, and for as long as it is left") {
    for (const auto& [pace, least, most] : {std::tuple{Pace::Lively, uint64_t{260}, uint64_t{360}},
                                            {Pace::Daily, 3 * kDay, 5 * kDay}}) {
        Eva eva(born_at(12, pace));
        eva.set("growth.state", Growth::Adult);
        eva.tap(kTakeEgg);
        eva.wait_seconds(least);
        CHECK((eva->egg == Egg::Unlaid && eva->generation == 1 && eva->useless_actions == 0));
        eva.wait_seconds(most - least);
        CHECK((eva->egg == Egg::Offered && eva.heard(Cue::Grow) == 1));
        eva.wait_seconds(10 * most);
        CHECK((offers_egg(eva.world.pet) && eva->generation == 1));
    }
}

TEST_CASE("E27 taking it starts a daughter, who keeps the room, the presents and the time of day") {
    Eva eva = mother();
    for (const auto& [name, value] : Values{{"things", 4},
                                            {"presents", 2},
                                            {"bedtime", 22},
                                            {"mortal", 1},
                                            {"neglect", 9},
                                            {"gifts", 3},
                                            {"plays", 50},
                                            {"discipline", 9}})
        eva.set(name, value);
    eva.set("sickness.state", Sickness::Sick);
    eva.wait_seconds(kHour + 100);
    const Seconds time_of_day = second_of_day(eva.world.pet);
    eva.tap(kTakeEgg);
    CHECK((eva->generation == 2 && eva->growth == Growth::Baby && eva->form == Form::None));
    CHECK((eva->clock == 0 && eva->mood == Mood::Content && needs_of(eva.world.pet) == 0));
    CHECK((eva->health == 5 && eva->happiness == 5 && eva->discipline == 5));
    CHECK((eva->neglect == 0 && eva->gifts == 0 && eva->plays == 0 && eva->egg == Egg::Unlaid));
    CHECK((eva->things == 4 && eva->presents == 2 && eva->bedtime == 22 && eva->mortal));
    CHECK((eva->pace == Pace::Daily && second_of_day(eva.world.pet) == time_of_day));
    CHECK_FALSE(host::implausible_field(eva.world));
    eva.tap(kTakeEgg);
    CHECK(eva->generation == 2);
}

TEST_CASE("E27 the events of a birth say what state each machine is in") {
    Eva eva = mother();
    eva.set("toilet.state", Toilet::Messy);
    eva.set("mood.state", Mood::Sad);
    eva.set("sleep.state", Sleep::Asleep);
    std::map<uint8_t, uint8_t> told;
    eva.tap(kTakeEgg);
    for (const auto& [tick, event] : eva.log) told[event.source] = event.to;
    for (const uint8_t machine : {kToilet, kGrowth, kMood, kSleep, kEgg})
        CHECK(told.at(machine) == host::state_of(eva.world, host::machines_of(eva.world)[machine]));
}

TEST_CASE("E21 E27 a Fainted mother's egg waits until she is woken") {
    Eva eva = mother();
    eva.set("health", 0);
    eva.wait();
    eva.tap(kTakeEgg);
    CHECK((eva->generation == 1 && eva->life == Life::Fainted));
    eva.tap(Action::Medicine);
    eva.tap(kTakeEgg);
    CHECK(eva->generation == 2);
}

TEST_CASE("E27 each form hands down its own temperament, but an unhappy mother makes her Wary") {
    std::set<Temperament> seen;
    for (uint8_t form = 1; form < count_of<Form>(); ++form) {
        Eva happy = mother(static_cast<Form>(form));
        Eva unhappy = happy;
        happy.tap(kTakeEgg);
        seen.insert(happy->temperament);
        unhappy.set("happiness", 2);
        unhappy.tap(kTakeEgg);
        CHECK(unhappy->temperament == Temperament::Wary);
    }
    CHECK((seen.size() == 8 && !seen.contains(Temperament::Even)));
}

// The mean of something that she draws, against that of an Even Eva.
double shift_of(Temperament temperament, std::string_view field) {
    double sums[2] = {};
    for (uint32_t seed = 0; seed < kSeeds; ++seed) {
        for (const bool is_hers : {false, true}) {
            Eva eva(born_at(12, Pace::Lively, seed));
            eva.set("temperament", is_hers ? temperament : Temperament::Even);
            eva.set("mood.state", Mood::Happy);
            sums[is_hers ? 1 : 0] += eva.get(field);
        }
    }
    return sums[1] / sums[0];
}

TEST_CASE("E27 a temperament shifts her moods by a third or more") {
    CHECK(shift_of(Temperament::Serene, "time_to_degenerate") > 1.33);
    CHECK(shift_of(Temperament::Patient, "useless_limit") > 1.33);
    CHECK(shift_of(Temperament::Wary, "attention_needed") > 1.33);
    CHECK(shift_of(Temperament::Restless, "time_to_degenerate") < 0.67);
    CHECK(shift_of(Temperament::Impish, "time_to_naughty") < 0.67);
    CHECK(shift_of(Temperament::Polite, "time_to_naughty") > 1.33);
    CHECK(shift_of(Temperament::Placid, "time_to_degenerate") > 1.33);
    CHECK(shift_of(Temperament::Demanding, "attention_needed") > 1.33);
}

TEST_CASE("E17 E22 E27 no temperament breaks a rule of her moods") {
    for (uint8_t form = 1; form < count_of<Form>(); ++form) {
        uint32_t most_when_angry = 0;
        uint32_t least_when_offended = kByteMax;
        for (uint32_t seed = 0; seed < kSeeds; ++seed) {
            Eva eva = mother(static_cast<Form>(form), Pace::Lively, seed);
            eva.set("temperament", form);
            eva.tap(kTakeEgg);
            eva.log.clear();
            eva.wait_seconds(30);
            CHECK(eva.changes(kMood) > 0);
            for (const Mood mood : kMoods) {
                eva.set("mood.state", mood);
                CHECK((eva->attention_needed >= 3 && eva->spanks_needed >= 1 &&
                       eva->useless_limit >= 1));
                if (mood == Mood::Angry)
                    most_when_angry = std::max(most_when_angry, eva.get("attention_needed"));
            }
            eva.set("mood.state", Mood::Content);
            eva.tap(Action::Spank);
            least_when_offended = std::min(least_when_offended, eva.get("attention_needed"));
        }
        CHECK(least_when_offended > most_when_angry);
    }
}

TEST_CASE("E28 a gift counts as attention, and its thing then stands in her room") {
    Eva eva(born_at(12));
    eva.set("presents", 20);
    eva.set("attention_needed", 200);
    eva.tap(kGift);
    CHECK((eva->attention == 3 && eva->presents == 19 && eva->things == 1));
    eva.set("attention_needed", 6);
    eva.tap(kGift);
    CHECK(eva->mood < Mood::Content);
    while (eva->presents != 0) eva.tap(kGift);
    CHECK((eva->things == 13 && eva->gifts == 20));
}

TEST_CASE("E28 without a present, gift does nothing, Up or Asleep") {
    for (const Sleep sleep : {Sleep::Up, Sleep::Asleep}) {
        Eva given(born_at(12));
        given.set("sleep.state", sleep);
        Eva left = given;
        given.tap(kGift);
        left.wait();
        CHECK(fingerprint(given.world) == fingerprint(left.world));
        CHECK(given.log.size() == left.log.size());
    }
}

TEST_CASE("an Eva of version 1 keeps every value when she is migrated, and then lives by the day") {
    for (const Pace pace : {Pace::Lively, Pace::Daily}) {
        Story eva({GameId::Pet, 9, pace, true});
        eva.wait_seconds(pace == Pace::Daily ? 20 * kHour : 70);
        const AnyWorld before = eva.world;
        REQUIRE(migrate(eva.world));
        const auto fields = host::catalog(GameId::Pet).fields;
        for (uint8_t field = 0; fields[field].first_version == 1; ++field)
            CHECK_MESSAGE(read_field(eva.world, field) == read_field(before, field),
                          fields[field].name);
        const World& her = eva.world.pet;
        CHECK((her.generation == 1 && her.temperament == Temperament::Even && her.lights_on));
        CHECK((second_of_day(her) == 12 * kHour && her.bedtime == 21));
        eva.wait_seconds(60);
        CHECK(her.sleep == Sleep::Up);
        CHECK_FALSE(migrate(eva.world));
    }
}

TEST_CASE("a grown Eva of version 1 keeps her form, and offers her egg at once") {
    Story eva({GameId::Pet, 9});
    eva.set("neglect", 12);
    eva.set("time_to_grow", 0);
    eva.set("growth.state", Growth::Adult);
    migrate(eva.world);
    eva.wait();
    CHECK((eva.world.pet.form == Form::Scruffy && offers_egg(eva.world.pet)));
}

}  // namespace
}  // namespace menagerie::test
