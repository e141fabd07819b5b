// Her name on the screen, naming her with the buttons, and starting a new Eva.
#include <doctest/doctest.h>

#include <cstring>

#include "core/mono/canvas.hpp"
#include "native/device/transfer.hpp"
#include "tests/firmware/rig.hpp"

using namespace menagerie;
using namespace menagerie::testing;
using console::Panel;
using console::Screen;

namespace {

// Whether the screen has just this text around that place, light on dark or dark on light.
bool shows(Rig& rig, const char* text, uint8_t x, uint8_t y, int half_width = 30) {
    rig.wait(100);
    int alike = 0;
    for (int row = y; row < y + 5; ++row) {
        mono::Page page{uint8_t(row - row % mono::kPageHeight), {}};
        mono::draw_text(page, text, x, static_cast<int8_t>(y));
        for (int column = x - half_width; column < x + half_width; ++column) {
            const bool wanted = (page.columns[column] >> row % mono::kPageHeight & 1) != 0;
            alike += board::is_lit(rig.display().picture(), column, row) == wanted;
        }
    }
    return alike == 0 || alike == 10 * half_width;
}

bool shows_in_play(Rig& rig, const char* name) { return shows(rig, name, mono::kEvaMiddle, 1); }
bool shows_in_menu(Rig& rig, const char* name) { return shows(rig, name, 64, 1); }

std::string kept_name(Rig& rig) {
    Keepsake keepsake{};
    std::memcpy(&keepsake, rig.variable("storage::keepsake").data(), sizeof keepsake);
    return {keepsake.name, keepsake.name_bytes};
}

EepromContents eeprom_of(const std::string& name) {
    host::Save eva = make_eva(1);
    eva.name = name;
    return eeprom_with(eva);
}

// Into places that are empty.
void type(Rig& rig, std::string_view letters) {
    for (const char letter : letters) {
        if (letter >= 'A' && letter <= 'M') rig.tap(kUp, letter - 'A' + 1);
        if (letter > 'M') rig.tap(kDown, 'Z' - letter + 1);
        rig.tap(kRight);
    }
}

}  // namespace

ON_EACH_BOARD("her name shows over her, in her menu and on the home screen") {
    Rig rig(eeprom_of("Mochi"));
    CHECK(shows_in_play(rig, "MOCHI"));
    rig.tap(kLeft | kRight);
    CHECK(shows_in_menu(rig, "MOCHI"));
    rig.choose(console::kLeave);
    CHECK(shows(rig, "MOCHI", 64, 57));
    rig.open(GameId::Pirate);
    CHECK(shows_in_menu(rig, "PIRATE AND GHOSTS"));
}

TEST_CASE("any name is shown in ten letters of the font") {
    const std::pair<std::string, const char*> names[] = {{"", "EVA"},
                                                         {"Zoë Ñuñez", "ZOE NUNEZ"},
                                                         {"Bernadettéé", "BERNADETTE"},
                                                         {"Pip 🐣~", "PIP ??"},
                                                         {"Ева", "???"},
                                                         {"<b>_%s", "<B>?%S"},
                                                         {std::string(32, 'w'), "WWWWWWWWWW"}};
    for (const auto& name : names) {
        CAPTURE(name.first);
        Rig rig(eeprom_of(name.first));
        CHECK(shows_in_play(rig, name.second));
    }
}

ON_EACH_LINKED_BOARD("a pushed Eva shows her name at once") {
    Rig rig;
    native::LinkClient chip = rig.host();
    native::push_pet(chip, make_eva(1));
    CHECK(shows_in_play(rig, "EVANGELINE"));
}

ON_EACH_BOARD("the buttons name her, and the name outlasts a power cut") {
    Rig rig;
    rig.open(GameId::Pet);
    const uint32_t eva = fingerprint(rig.eva());
    CHECK(shows(rig, "UP: NAME HER   DOWN: HOUR", 64, 39, 60));
    rig.tap(kUp);
    type(rig, "BO ZABABAZ");
    rig.tap(kFire);
    CHECK(kept_name(rig) == "BO ZABABAZ");
    CHECK(shows_in_menu(rig, "BO ZABABAZ"));
    CHECK(fingerprint(rig.eva()) == eva);
    rig.wait(7000);
    Rig again(rig.eeprom().contents());
    CHECK(shows_in_play(again, "BO ZABABAZ"));
}

TEST_CASE("spaces at the end are no part of a name") {
    Rig rig(eeprom_of("Az"));
    rig.open(GameId::Pet);
    for (const uint8_t button : {kUp, kRight, kUp, kFire}) rig.tap(button);
    CHECK(kept_name(rig) == "A");
    for (const uint8_t button : {kUp, kDown, kFire}) rig.tap(button);
    CHECK(kept_name(rig).empty());
    CHECK(shows_in_menu(rig, "EVA"));
}

ON_EACH_BOARD("a name that is only looked at, or whose change is given up, stays whole") {
    Rig rig(eeprom_with(make_eva(1)));
    rig.open(GameId::Pet);
    for (const uint8_t button : {kUp, kRight, kFire, kUp, kUp}) rig.tap(button);
    REQUIRE(shows_in_menu(rig, "FVANGELINE"));
    rig.tap(kLeft | kRight);
    CHECK(rig.view().panel == Panel::Help);
    CHECK(shows_in_menu(rig, "EVANGELINE"));
    CHECK(kept_name(rig) == make_eva(1).name);
}

ON_EACH_BOARD("the menu starts an Eva of either pace, mortal or not") {
    Rig rig(eeprom_with(make_eva(1)));
    for (const bool mortal : {true, false}) {
        for (const pet::Pace pace : {pet::Pace::Lively, pet::Pace::Daily}) {
            rig.open(GameId::Pet);
            rig.choose(pace == pet::Pace::Daily ? console::kSpeed : console::kRestart);
            rig.tap(kUp);
            if (mortal) rig.tap(kFire);
            CHECK(shows(rig, mortal ? "MORTAL: YES" : "MORTAL: NO", 64, 25, 20));
            rig.tap(kUp);
            rig.tap(kFire);
            if (pace == pet::Pace::Daily) rig.pass_dials();
            CHECK(rig.view().screen == Screen::Play);
            CHECK(rig.eva().pet.pace == pace);
            CHECK(rig.eva().pet.mortal == mortal);
            CHECK(kept_name(rig).empty());
        }
    }
}

ON_EACH_BOARD("a mortal Eva is still mortal after a power cut") {
    Rig rig;
    rig.open(GameId::Pet);
    rig.choose(console::kRestart);
    for (const uint8_t button : {kUp, kFire, kUp, kFire}) rig.tap(button);
    rig.wait(7000);
    CHECK(Rig(rig.eeprom().contents()).eva().pet.mortal);
}

ON_EACH_BOARD("no held key, no repeated key and no run of the keys for her care replaces her") {
    Rig rig(eeprom_with(make_eva(1)));
    rig.open(GameId::Pet);
    rig.choose(console::kRestart);
    for (const uint8_t button : {kFire, kDown, kUp}) {
        rig.hold(button, 1000);
        rig.tap(button, 6);
    }
    rig.tap(kRight);
    std::minstd_rand chance(1);
    for (int press = 0; press < 200; ++press) {
        const uint8_t buttons[] = {kFire, kFire, kLeft, kRight, kDown, kLeft | kRight};
        rig.tap(buttons[chance() % std::size(buttons)]);
    }
    CHECK(kept_name(rig) == make_eva(1).name);
}

TEST_CASE("the question is withdrawn when the screen goes dark") {
    Rig rig(eeprom_with(make_eva(1)));
    rig.open(GameId::Pet);
    rig.choose(console::kRestart);
    rig.tap(kUp, 2);
    rig.wait(61'000);
    REQUIRE_FALSE(rig.display().is_on());
    rig.tap(kFire, 4);
    CHECK(kept_name(rig) == make_eva(1).name);
}
