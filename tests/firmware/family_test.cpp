// Eva's nights, her egg and her presents, through the console's buttons.
#include <doctest/doctest.h>

#include "tests/firmware/audience.hpp"
#include "tests/firmware/figures.hpp"

using namespace menagerie;
using namespace menagerie::testing;
using console::Screen;

namespace {

void give(Rig& rig, pet::Care care) {
    constexpr int kIcons = index_of(pet::Care::Gift);
    rig.tap(kRight, (index_of(care) - 1 + kIcons - rig.view().cursor) % kIcons);
    rig.tap(kFire);
}

// Her bedtime comes in a second, and she would be hungry in 70.
EepromContents evening_eeprom() {
    host::Save eva = make_eva(1, pet::Pace::Daily);
    eva.world.pet.hour = pet::kUsualBedtime - 1;
    eva.world.pet.time_to_hour = 1;
    eva.world.pet.time_to_hungry = 70;
    return eeprom_with(eva);
}

void put_to_bed(Rig& rig) {
    rig.pass_dials();
    rig.wait(1100);
    REQUIRE(rig.eva().pet.sleep == pet::Sleep::Drowsy);
    give(rig, pet::Care::Lights);
    REQUIRE(rig.eva().pet.sleep == pet::Sleep::Asleep);
    rig.wait(2500);
}

// Brings the end of her night to within a second.
void let_morning_come(Rig& rig) {
    AnyWorld world = rig.eva();
    world.pet.hour = (pet::kUsualBedtime + pet::kNightHours - 1) % pet::kHoursPerDay;
    world.pet.time_to_hour = world.pet.clock + 1;
    rig.poke(world);
    rig.wait(1500);
}

bool was_silent(Rig& rig) {
    return std::ranges::all_of(std::exchange(rig.board.parts().tones, {}),
                               [](const board::Tone& tone) { return tone.period == 0; });
}

bool has_name(Rig& rig) {
    return rig.variable("storage::keepsake")[offsetof(Keepsake, name_bytes)] != 0;
}

}  // namespace

ON_EACH_BOARD("E25: she yawns, sleeps when the light goes out, and is angry if woken") {
    Rig rig(evening_eeprom());
    put_to_bed(rig);
    CHECK_FALSE(was_silent(rig));
    CHECK_FALSE(rig.eva().pet.lights_on);
    CHECK(rig.shows_its_world({rig.view().cursor, false}));
    give(rig, pet::Care::Play);
    CHECK(rig.eva().pet.sleep == pet::Sleep::Up);
    CHECK(rig.eva().pet.mood == pet::Mood::Angry);
}

TEST_CASE("E25: while she sleeps nothing sounds or lights the screen") {
    Rig rig(evening_eeprom());
    put_to_bed(rig);
    SUBCASE("in her room") {}
    SUBCASE("behind another game") { rig.play(GameId::Pirate); }
    SUBCASE("on the home screen") {
        rig.open(GameId::Pet);
        rig.choose(console::kLeave);
    }
    rig.wait(63'000);
    was_silent(rig);
    REQUIRE_FALSE(rig.display().is_on());
    CHECK_FALSE(rig.board.run_until([&] { return rig.display().is_on(); }, milliseconds(20'000)));
    CHECK(was_silent(rig));
    CHECK(rig.eva().pet.clock > 80);
    CHECK(rig.eva().pet.hunger == pet::Hunger::Full);

    let_morning_come(rig);
    CHECK(rig.eva().pet.sleep == pet::Sleep::Up);
    CHECK(rig.eva().pet.lights_on);
}

ON_EACH_BOARD("E25: a need that she fell asleep with shows over another game only in the morning") {
    Rig rig(evening_eeprom());
    put_to_bed(rig);
    rig.wait(15'000);
    AnyWorld hungry = rig.eva();
    hungry.pet.hunger = pet::Hunger::Hungry;
    hungry.pet.hunger_level = 1;
    hungry.pet.time_to_starve = 9000;
    rig.poke(hungry);
    rig.play(GameId::Pirate);
    CHECK(rig.shows_its_world({0, false}));
    let_morning_come(rig);
    CHECK(rig.shows_its_world({0, true}));
}

ON_EACH_BOARD("E27: no run of left, right and fire takes her egg") {
    Rig rig(eeprom_with(make_mother(1)));
    std::minstd_rand chance(1);
    int questions = 0;
    for (int press = 0; press < 400; ++press) {
        constexpr uint8_t kPresses[] = {kLeft, kRight, kRight, kFire, kFire, kLeft | kRight};
        rig.tap(kPresses[chance() % std::size(kPresses)]);
        const console::View view = rig.view();
        questions += view.panel == console::Panel::Replace && view.cursor == console::kRestart;
        if (view.game != GameId::Pet) rig.open(GameId::Pet);
    }
    CHECK(questions > 3);
    CHECK(rig.eva().pet.egg == pet::Egg::Offered);
    CHECK(has_name(rig));
}

ON_EACH_BOARD("E27: taking her egg starts a nameless daughter, who is saved") {
    host::Save mother = make_mother(1);
    mother.world.pet.presents = 2;
    Rig rig(eeprom_with(mother));
    rig.tap(kUp);
    rig.open(GameId::Pet);
    rig.wait(6000);
    rig.choose(console::kRestart);
    rig.tap(kUp);
    rig.tap(kDown);
    rig.tap(kFire);  // keep her
    CHECK(rig.eva().pet.egg == pet::Egg::Offered);

    rig.tap(kFire);
    rig.tap(kUp);
    rig.hold(kFire, 300);
    CHECK(rig.view().screen == Screen::Play);
    CHECK(rig.eva().pet.answer == Action::None);
    rig.hold(0, 6000);
    Rig again(rig.eeprom().contents());
    const pet::World daughter = again.eva().pet;
    CHECK(daughter.growth == pet::Growth::Baby);
    CHECK(daughter.generation == mother.world.pet.generation + 1);
    CHECK(daughter.temperament == pet::Temperament::Placid);
    CHECK(daughter.pace == pet::Pace::Daily);
    CHECK(daughter.hour == pet::kUsualHour + 1);
    CHECK(daughter.presents == 2);
    CHECK_FALSE(has_name(again));
}

ON_EACH_BOARD("E27: beside her egg, the menu still starts an Eva of a new family") {
    Rig rig(eeprom_with(make_mother(1)));
    rig.open(GameId::Pet);
    rig.choose(console::kSpeed);
    rig.tap(kUp, console::kReplaceRow);
    rig.tap(kFire);
    CHECK(rig.eva().pet.growth == pet::Growth::Baby);
    CHECK(rig.eva().pet.generation == make_eva(1).world.pet.generation);
}

ON_EACH_LINKED_BOARD("a watching host sees the egg hatch") {
    Rig rig(eeprom_with(make_mother(1)));
    rig.open(GameId::Pet);
    Audience audience(rig);
    audience.follow(5);
    rig.choose(console::kRestart);
    rig.tap(kUp);
    rig.tap(kFire);
    rig.wait(300);
    audience.follow(10);
    CHECK(audience.text.find("Egg: Offered → Unlaid") != std::string::npos);
    CHECK(audience.gaps == "");
}

ON_EACH_BOARD("E28: a won game earns one present, which is saved and can be given once") {
    for (const pet::Pace pace : {pet::Pace::Lively, pet::Pace::Daily}) {
        Rig rig(eeprom_with(make_eva(1, pace)));
        rig.end_game(GameId::Pirate, 100);
        rig.open(GameId::Pet);
        rig.play(GameId::Pirate);  // coming back to it is no second win
        rig.wait(6000);

        Rig again(rig.eeprom().contents());
        CHECK(again.eva().pet.presents == 1);
        again.pass_dials();
        for (int tries = 0; tries < 2; ++tries) {
            give(again, pet::Care::Gift);
            CHECK(again.eva().pet.presents == 0);
            CHECK(again.eva().pet.things == 1);
        }
    }
}

ON_EACH_BOARD("E28: the dragon game earns a present only with a good score") {
    const WithGame with_game(GameId::Dragon);
    host::Save eva = make_eva(1);
    eva.world.pet.presents = 254;
    Rig rig(eeprom_with(eva));
    rig.end_game(GameId::Dragon, dragon::kGoodScore - 1);
    CHECK(rig.eva().pet.presents == 254);
    for (int games = 0; games < 2; ++games) {  // and the count does not wrap
        rig.end_game(GameId::Dragon, dragon::kGoodScore);
        CHECK(rig.eva().pet.presents == 255);
    }
}

ON_EACH_LINKED_BOARD("E28: a game that a host has won earns nothing") {
    Rig rig(eeprom_with(make_eva(1)));
    rig.end_game(GameId::Pirate, 100);
    const AnyWorld won = rig.arcade();
    native::LinkClient chip = rig.host();
    chip.load(won);
    rig.wait(600);
    chip.request(link::kRelease);
    rig.play(GameId::Pirate);
    rig.wait(600);
    CHECK(rig.eva().pet.presents == 1);
}
