// The console, built from other lists of games: see programs.cmake.
#include <doctest/doctest.h>

#include "core/mono/canvas.hpp"
#include "examples/kettle/core/kettle/game.hpp"
#include "native/device/transfer.hpp"
#include "tests/firmware/eeproms.hpp"
#include "tests/versions/second/core/lamp/game.hpp"

using namespace menagerie;
using namespace menagerie::testing;
using console::Screen;

namespace {

constexpr auto kAnyTables = native::LinkClient::Tables::Any;
EepromContents blank_eeprom() { return board::Eeprom::blank(); }

template <class World>
constexpr auto kId = static_cast<GameId>(description_of<World>().number);

// Whether the screen has this text there, light on dark or dark on light.
bool shows(Rig& rig, const char* text, uint8_t x, uint8_t y) {
    rig.wait(40);
    mono::Screen wanted{};
    mono::Page page{};
    for (int top = 0; top < mono::kHeight; top += mono::kPageHeight) {
        page = {uint8_t(top), {}};
        mono::draw_text(page, text, x, static_cast<int8_t>(y));
        std::ranges::copy(page.columns, wanted.pages[top / mono::kPageHeight]);
    }
    const int half = static_cast<int>(std::string_view(text).size()) * 2;
    int alike = 0;
    for (int row = y; row < y + 5; ++row) {
        for (int column = x - half; column < x + half; ++column) {
            alike += board::is_lit(rig.display().picture(), column, row) ==
                     mono::is_lit(wanted, column, row);
        }
    }
    return alike == 0 || alike == 10 * half;
}

bool shows_at_foot(Rig& rig, const char* text) { return shows(rig, text, 64, 57); }
bool shows_caption(Rig& rig, const char* text) { return shows(rig, text, 96, 57); }

// A lamp of rules 1, as its first release saved it.
native::Bytes first_lamp() {
    native::Bytes save{'M', 1, 1, 0, 0, index_of(kId<lamp::World>), 0, 1, 7};  // warm, 7 flips
    save.resize(save.size() + 4 + 2 + 4 + 16);
    return with_checksum(save);
}

void check_migrated(Rig& rig) {
    CHECK(rig.variable("storage::kept")[offsetof(lamp::World, wear)] == 1 + 7);
    native::LinkClient chip = rig.host(kAnyTables);
    CHECK(native::pull_save(chip)[2] == 2);
}

}  // namespace

TEST_CASE("a lone game opens at once, and is played by its buttons") {
    Rig rig("console_kettle", blank_eeprom());
    const auto member = [&](size_t offset) { return rig.variable("console::arcade")[offset]; };
    const auto cook = [&] { return kettle::Cook{member(offsetof(kettle::World, cook))}; };
    CHECK(rig.view().screen == Screen::Play);
    CHECK(shows_at_foot(rig, "BREW"));
    rig.tap(kFire);
    CHECK(cook() == kettle::Cook::Waiting);
    rig.tap(kRight);
    CHECK(shows_at_foot(rig, "POUR"));
    for (int waited = 0; waited < 70 && cook() == kettle::Cook::Waiting; ++waited) rig.wait(100);
    CHECK_FALSE(rig.board.parts().tones.empty());
    rig.tap(kFire);
    CHECK(member(offsetof(kettle::World, cups)) == 1);

    rig.tap(kLeft | kRight);
    CHECK(shows(rig, "KETTLE", 64, 1));
    rig.tap(kLeft);  // there is no home to leave for
    CHECK(shows_caption(rig, "SOUND: ON"));
    rig.tap(kLeft, 2);
    rig.tap(kFire);
    CHECK(rig.view().screen == Screen::Play);
    CHECK(member(offsetof(kettle::World, cups)) == 0);
}

TEST_CASE("an image holds nothing of the games that it does not list, or for keeping one") {
    const board::Symbols symbols(MENAGERIE_FIRMWARE_DIR "/console_kettle.sym");
    for (const char* name :
         {"pet::", "dragon::", "pirate::", "kLogo", "storage::kept", "encode_save", "migrate"}) {
        CAPTURE(name);
        CHECK_THROWS(symbols.find(name));
    }
    CHECK(board::read_image(MENAGERIE_FIRMWARE_DIR "/console_kettle.hex").size() < 12'000);
}

TEST_CASE("a program that keeps no game leaves Eva for the one that does") {
    Rig rig("console_kettle", full_layout_1(3, 9, make_old_eva(1)));
    native::LinkClient chip = rig.host(kAnyTables);
    CHECK_THROWS_AS(chip.request(link::kPull), native::Unavailable);
    CHECK_THROWS_AS(chip.request(link::kPush, {0}), native::Unavailable);
    chip.request(link::kRelease);
    rig.wait_for_save();
    CHECK(Ring(rig.eeprom().contents()).number() == 10);
    Rig ours(rig.eeprom().contents());
    CHECK(holds_eva(ours, make_old_eva(1)));
    CHECK(ours.preferences().best[0] == kOldBest);
}

TEST_CASE("a program that keeps no game saves its settings in slots with no save") {
    Rig rig("console_kettle", blank_eeprom());
    rig.tap(kLeft | kRight);
    rig.tap(kLeft);
    rig.tap(kFire);
    rig.wait_for_save();
    CHECK(Ring(rig.eeprom().contents()).save().empty());
    CHECK(Rig("console_kettle", rig.eeprom().contents()).preferences().flags == storage::kMuted);
}

TEST_CASE("four games: a kept world of earlier rules is migrated") {
    SUBCASE("when it is loaded") {
        EepromContents eeprom = blank_eeprom();
        write_layout_2(eeprom, 0, 1, first_lamp());
        Rig rig("console_four", eeprom);
        check_migrated(rig);
    }
    SUBCASE("when it is pushed") {
        Rig rig("console_four", blank_eeprom());
        native::LinkClient chip = rig.host(kAnyTables);
        chip.write_image(first_lamp());
        chip.request(link::kPush, {uint8_t(first_lamp().size())});
        check_migrated(rig);
    }
}

TEST_CASE("four games: a new kept world has the newest rules, and the option that the menu named") {
    Rig rig("console_four", blank_eeprom());
    rig.tap(kFire);
    REQUIRE(rig.view().game == kId<lamp::World>);
    rig.tap(kRight, console::kSpeed);
    CHECK(shows_caption(rig, "NEW WARM LAMP"));
    rig.tap(kFire);
    CHECK(shows(rig, "SHADED: NO", 64, 25));
    CHECK(shows(rig, "REPLACE IT", 64, 14));
    rig.tap(kUp, 2);
    rig.tap(kFire);
    CHECK(lamp::Tint{rig.variable("storage::kept")[offsetof(lamp::World, tint)]} ==
          lamp::Tint::Warm);
    CHECK(rig.variable("storage::kept")[offsetof(Basics, later_rules)] == 1);
}

TEST_CASE("four games: another program's pet is not overwritten, and its scores are not shown") {
    Rig rig("console_four", full_layout_1(0, 9, make_old_eva(1)));
    CHECK(shows_at_foot(rig, "UNREADABLE SAVE: NOT SAVING"));
    CHECK(rig.preferences().best[0] == 0);
    rig.wait(4000);
    CHECK(rig.eeprom().writes() == 0);
}

TEST_CASE("four games: the home screen reaches each, and each keeps a best of its own") {
    Rig rig("console_four", blank_eeprom());
    for (const char* title : {"LAMP", "PIRATE AND GHOSTS", "CLERIC AND DRAGON"}) {
        CHECK(shows_at_foot(rig, title));
        rig.tap(kRight);
    }
    CHECK(shows_at_foot(rig, "TALLY CAF?"));
    CHECK(shows(rig, "TALLY", 24, 40));
    rig.tap(kFire, 2);
    CHECK(shows_at_foot(rig, "ADD ONE"));
    rig.tap(kFire, 3);
    rig.tap(kRight);
    rig.tap(kFire);
    rig.wait(2300);
    CHECK(shows(rig, "GAME OVER", 64, 1));
    rig.wait(5000);
    const storage::Preferences kept = Rig("console_four", rig.eeprom().contents()).preferences();
    CHECK((kept.best[0] == 3 && kept.best[1] == 0 && kept.best[2] == 0));
}
