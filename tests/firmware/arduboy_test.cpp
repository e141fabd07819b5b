// What only an Arduboy has: no link, a B button, an EEPROM that it shares, and a bootloader that it
// must ask for.
#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "app/catalog/catalog.hpp"
#include "app/catalog/words.hpp"
#include "tests/firmware/eeproms.hpp"
#include "tests/firmware/programs.hpp"

using namespace menagerie;
using namespace menagerie::testing;
using console::Screen;

namespace {

constexpr uint8_t kB = 1 << 5;
constexpr size_t kSoundSettingAt = 2;

// Notes the input of each tick that is played, as a debugger would, and holds it to the pins.
class Witness {
  public:
    explicit Witness(Rig& rig)
        : parts_(rig.board.parts()),
          input_(rig.variable("console::(anonymous namespace)::input")),
          screen_(rig.variable("console::view")[offsetof(console::View, screen)]),
          time_tick_(parts_.on_tick_pin) {
        parts_.on_tick_pin = [this](bool begins) {
            time_tick_(begins);
            if (begins) note_tick();
        };
    }

    std::vector<Input> inputs;
    int ticks_unlike_the_pins = 0;

  private:
    void note_tick() {
        recent_pins_[ticks_++ % recent_pins_.size()] = parts_.buttons;
        if (static_cast<Screen>(screen_) != Screen::Play) return;
        inputs.push_back({input_[0], static_cast<Action>(input_[1])});
        ticks_unlike_the_pins += input_[0] != 0 && std::ranges::count(recent_pins_, input_[0]) == 0;
    }

    board::Peripherals& parts_;
    std::span<const uint8_t> input_;
    const uint8_t& screen_;
    std::function<void(bool)> time_tick_;
    std::array<uint8_t, 22> recent_pins_{};  // for as long as a button may take to settle
    size_t ticks_ = 0;
};

bool makes_a_sound(Rig& rig) {
    rig.play(GameId::Pirate);
    rig.board.parts().tones.clear();
    rig.hold(kFire, 300);
    rig.hold(0, 30);
    return !rig.board.parts().tones.empty();
}

// Decides as Caterina does: it stays if the watchdog reset the chip and it finds its key.
board::Image mock_caterina() {
    board::Image image(0x7000, 0xFF);
    for (const uint16_t word : {
             0x9100,
             0x0800,  // LDS r16, 0x800
             0x9110,
             0x0801,  // LDS r17, 0x801
             0xB724,  // IN r18, MCUSR
             0x3707,  // CPI r16, 0x77
             0x0710,  // CPC r17, r16
             0xFD23,  // SBRC r18, WDRF
             0xF3F9,  // BREQ to itself
             0x940C,
             0x0000,  // JMP 0
         }) {
        image.insert(image.end(), {uint8_t(word), uint8_t(word >> 8)});
    }
    return image;
}

}  // namespace

ON_THE_BOARD("arduboy", "each game, played through the pins, replays natively to the same world") {
    for (const GameId game : host::games()) {
        const WithGame with_game(game);
        Rig rig;
        const auto on_chip = [&] { return game == GameId::Pet ? rig.eva() : rig.arcade(); };
        rig.open(game);
        AnyWorld replayed = on_chip();
        REQUIRE(basics_of(replayed).tick.low == 0);
        Witness witness(rig);
        rig.choose(console::kResume);
        int glances = 0;
        rig.let_bot_play(20'000, [&] {
            if (++glances % 10 == 0) REQUIRE(rig.shows_its_world({rig.view().cursor, false}));
        });
        rig.tap(kB);
        REQUIRE(rig.view().screen == Screen::Menu);

        Sink quiet;
        AnyWorld left_alone = replayed;
        for (const Input input : witness.inputs) {
            step(replayed, input, quiet);
            step(left_alone, {}, quiet);
        }
        CHECK(witness.inputs.size() > 20'000);
        CHECK(witness.ticks_unlike_the_pins == 0);
        CHECK(host::world_json(0, replayed) == host::world_json(0, on_chip()));
        CHECK(fingerprint(left_alone) != fingerprint(replayed));
    }
}

ON_THE_BOARD("arduboy", "only the bytes that the package declares are ever written") {
    EepromContents others{};
    std::ranges::generate(others, std::minstd_rand(1));
    Rig rig(others);
    for (int save = 0; save < 3; ++save) {
        rig.open(GameId::Pirate);
        rig.choose(console::kSound);
        rig.wait_for_save();
    }
    std::vector<size_t> changed;
    for (size_t at = 0; at < others.size(); ++at) {
        if (rig.eeprom().contents()[at] != others[at]) changed.push_back(at);
    }
    REQUIRE(!changed.empty());
    CHECK(changed.front() == kSharedSlotsAt);

    const Folder folder;
    Program unpack(folder, "cmake -E tar xf '" + firmware_folder() + "/menagerie.arduboy'");
    REQUIRE(unpack.status() == 0);
    const auto declared = nlohmann::json::parse(folder.read("info.json")).at("eeprom");
    CHECK(declared.at("start") == changed.front());
    CHECK(declared.at("end") == changed.back());
}

ON_THE_BOARD("arduboy", "the system's sound setting is heeded for as long as it is off") {
    EepromContents eeprom = board::Eeprom::blank();
    eeprom[kSoundSettingAt] = 0;
    Rig hushed(eeprom);
    CHECK_FALSE(makes_a_sound(hushed));
    hushed.wait_for_save();

    eeprom = hushed.eeprom().contents();
    eeprom[kSoundSettingAt] = 1;
    Rig allowed(eeprom);
    CHECK(makes_a_sound(allowed));

    hushed.open(GameId::Pirate);
    hushed.choose(console::kSound);  // the player may still ask for sound, until the power goes
    CHECK(makes_a_sound(hushed));
    hushed.wait_for_save();
    Rig again(hushed.eeprom().contents());
    CHECK_FALSE(makes_a_sound(again));
}

ON_THE_BOARD("arduboy", "up or down at power-on enters the bootloader, and nothing else does") {
    for (const uint8_t held : {uint8_t{0}, kUp, kDown, kLeft, kRight, kFire, kB}) {
        CAPTURE(held);
        board::Board board(this_board(), shipped_image(), eeprom_with(make_eva(1)), 1,
                           mock_caterina());
        board.parts().buttons = held;
        board.run(milliseconds(200));
        const bool asked = held == kUp || held == kDown;
        CHECK(board.is_in_bootloader() == asked);
        CHECK(board.parts().display.is_on() != asked);
    }
}
