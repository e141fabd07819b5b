// The firmware of release 1.0 and an EEPROM that it wrote, both from tests/samples/firmware-1.
#include <doctest/doctest.h>

#include "native/device/transfer.hpp"
#include "native/targets/remote_replay.hpp"
#include "tests/firmware/eeproms.hpp"
#include "tests/support/files.hpp"

using namespace menagerie;
using namespace menagerie::testing;

namespace {

EepromContents released_eeprom() {
    const std::string bytes = test::read_file(MENAGERIE_RELEASED_DIR "/board.eeprom");
    EepromContents eeprom{};
    REQUIRE(bytes.size() == eeprom.size());
    std::ranges::copy(bytes, eeprom.begin());
    return eeprom;
}

// The Eva in its newest slot.
host::Save released_eva() {
    return *host::parse_code(test::read_file(MENAGERIE_RELEASED_DIR "/eva.txt"));
}

// She lives on while she is on the chip, so she is compared at her new age.
void check_pulls(Rig& rig, host::Save eva) {
    native::LinkClient chip = rig.host();
    const auto pulled = host::from_bytes(native::pull_save(chip));
    REQUIRE(pulled);
    const uint32_t lived = basics_of(pulled->world).tick.low - basics_of(eva.world).tick.low;
    REQUIRE(lived < 60'000);
    if (rules_of(pulled->world) > rules_of(eva.world)) migrate(eva.world);
    Sink quiet;
    advance(eva.world, {}, to_ticks(lived), quiet);
    CHECK(host::to_code(*pulled) == host::to_code(eva));
}

void check_released_preferences(Rig& rig) {
    const storage::Preferences kept = rig.preferences();
    CHECK((kept.best[0] == 340 && kept.best[1] == 95 && kept.best[2] == 0 && kept.best[3] == 0));
    CHECK(kept.flags == (storage::kMuted | storage::kSlow));
    CHECK(rig.board.parts().oscillator_calibration() == 0xA7);
}

void push(Rig& rig, const host::Save& eva) {
    native::LinkClient chip = rig.host();
    native::push_pet(chip, eva);
}

}  // namespace

TEST_CASE("the EEPROM of release 1.0 opens whole, and is whole after the move") {
    REQUIRE(released_eva().name == make_old_eva(1).name);
    EepromContents eeprom = released_eeprom();
    for (int power_on = 0; power_on <= storage::kSlotCount; ++power_on) {
        Rig rig(eeprom);
        CHECK(rig.shows_news() == (power_on == 0));
        rig.pass_dials();
        CHECK(rig.view().screen == console::Screen::Play);
        check_released_preferences(rig);
        check_pulls(rig, released_eva());
        rig.wait_for_save();
        eeprom = rig.eeprom().contents();
    }
}

TEST_CASE("a host pulls from the firmware of release 1.0, and pushes to it") {
    Rig rig(released_image(), released_eeprom());
    check_pulls(rig, released_eva());
    push(rig, make_old_eva(5));
    Rig again(released_image(), rig.eeprom().contents());
    check_pulls(again, make_old_eva(5));
}

TEST_CASE("recordings of rules 1 run on the firmware of release 1.0") {
    Rig rig(released_image(), released_eeprom());
    native::LinkClient chip = rig.host();
    for (const std::string name : {"samples/format-1/eva", "recordings/pet-raised",
                                   "recordings/dragon-steered", "recordings/pirate-won"}) {
        CAPTURE(name);
        const auto recording =
            host::parse_recording(test::read_file(MENAGERIE_SOURCE_DIR "/tests/" + name + ".rec"));
        REQUIRE(recording);
        const host::Recording opening = host::cut_at(*recording, 5000);
        CHECK(native::RemoteReplay(chip, opening, {}).play_to_end({}).world ==
              native::bytes_of(host::last_world(opening)));
    }
}

TEST_CASE("release 1.0, flashed back, leaves layout 2 alone until it is given an Eva") {
    // Two slots of layout 2 are out of its sight, so try each as the newest.
    Ring ring(released_eeprom());
    for (uint32_t save = 0; save <= storage::kSlotCount; ++save) {
        CAPTURE(save);
        ring.write(host::to_bytes(make_eva(save)));
        Rig old(released_image(), ring.cells);
        old.wait(5000);
        CHECK(old.eeprom().writes() == 0);

        push(old, make_old_eva(77));
        Rig renewed(old.eeprom().contents());
        CHECK(holds_eva(renewed, make_old_eva(77)));
        check_released_preferences(renewed);
    }
}

TEST_CASE("whenever release 1.0 is flashed back during the move, its next save is the newest") {
    for (int slot = 0; slot < kLayout1Slots; ++slot) {
        CAPTURE(slot);
        Ring ring(full_layout_1(slot, 500, make_old_eva(1)));
        ring.write(host::to_bytes(make_eva(2)));
        Rig old(released_image(), ring.cells);
        host::Save shortest = make_old_eva(3);
        shortest.name.clear();
        push(old, shortest);
        Rig renewed(old.eeprom().contents());
        CHECK(holds_eva(renewed, shortest));
    }
}

TEST_CASE("the home screen and the menus look as in release 1.0, but for her name") {
    Rig old(released_image(), released_eeprom());
    Rig rig(released_eeprom());
    rig.pass_dials();
    const auto without_name = [&](const Picture& picture, console::View view) {
        auto screen = std::bit_cast<mono::Screen>(picture);
        const auto blank = [&](int page, uint8_t rows) {
            for (uint8_t& column : screen.pages[page]) column &= ~rows;
        };
        if (view.game == GameId::Pet && view.screen == console::Screen::Home) blank(7, 0xFF);
        if (view.game == GameId::Pet && view.screen == console::Screen::Menu) {
            blank(0, 0xFF);
            blank(3, 0x1F);  // the last line of her help is spaced more closely
            blank(4, 0x80);  // this and the next have the hint on her name and the hour
            blank(5, 0x0F);
        }
        return std::bit_cast<Picture>(screen);
    };
    const auto tap_both = [&](uint8_t buttons) {
        old.tap(buttons);
        rig.tap(buttons);
        rig.wait(40);
        const console::View view = rig.view();
        const Picture picture = without_name(rig.display().picture(), view);
        // The two are not in the same frame of an animation.
        REQUIRE(old.board.run_until(
            [&] { return without_name(old.display().picture(), view) == picture; },
            milliseconds(9000)));
    };
    tap_both(kLeft | kRight);
    for (int game = 0; game < 3; ++game) {
        CAPTURE(game);
        for (int item = console::kResume; item != console::kLeave; ++item) {
            tap_both(kRight);
        }
        for (const uint8_t button : {kFire, kRight, kFire}) tap_both(button);
    }
}
