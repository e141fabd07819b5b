// The shipped image on the virtual board, with a player's hands and a host on its serial line.
#pragma once

#include "app/recording/pet_code.hpp"
#include "core/mono/mono.hpp"
#include "firmware/console.hpp"
#include "firmware/slot.hpp"
#include "native/targets/link_client.hpp"
#include "tests/firmware/on_board.hpp"

namespace menagerie::testing {

using Picture = board::Ssd1306::Picture;
using EepromContents = board::Eeprom::Contents;

constexpr uint8_t kUp = bit_of(Button::Up);
constexpr uint8_t kDown = bit_of(Button::Down);
constexpr uint8_t kLeft = bit_of(Button::Left);
constexpr uint8_t kRight = bit_of(Button::Right);
constexpr uint8_t kFire = bit_of(Button::Fire);

// The image of release 1.0, which knows only layout 1 of the EEPROM.
const board::Image& released_image();

// A new Eva with the longest name.
host::Save make_eva(uint32_t seed, pet::Pace pace = pet::Pace::Lively,
                    uint8_t rules = pet::World::kNewestRules);
// The same as release 1.0 made her, and as layout 1 has room for.
inline host::Save make_old_eva(uint32_t seed) { return make_eva(seed, pet::Pace::Lively, 1); }
// A daily Adult who offers her egg.
host::Save make_mother(uint32_t seed);
// The EEPROM of a console that was given this Eva.
EepromContents eeprom_with(const host::Save& eva);
// What the app's device view shows.
Picture picture_of(const Scene& scene, mono::Overlay overlay = {});
Picture picture_of(const AnyWorld& world, mono::Overlay overlay = {});

class Rig {
  public:
    // Powers up, and runs until the firmware first sleeps.
    explicit Rig(const EepromContents& eeprom = board::Eeprom::blank(), uint32_t noise_seed = 1);
    // With other firmware, only the buttons, the display, the line and the EEPROM can be used.
    Rig(const board::Image& image, const EepromContents& eeprom,
        const board::Image& bootloader = {});
    // With the image of another program, from programs.cmake. Of its RAM, the view, the preferences
    // and variable() can be read.
    Rig(const std::string& program, const EepromContents& eeprom);

    board::Board board;

    void wait(unsigned ms) { board.run(milliseconds(ms)); }
    void hold(uint8_t buttons, unsigned ms);
    // Presses and releases.
    void tap(uint8_t buttons, int times = 1);
    // From any screen, by the buttons, to a game's start screen.
    void open(GameId game);
    // open(), and then play.
    void play(GameId game);
    // Leaves the dials as they are, if she has asked for the hour.
    void pass_dials();
    // On a game's menu.
    void choose(console::MenuItem item);
    // Lets the game's bot work the buttons, until the game ends or the time is up.
    void let_bot_play(unsigned ms, const std::function<void()>& every_20_ms = {});
    // Plays an action game, makes it end with this score or time, and waits for its menu.
    void end_game(GameId game, uint16_t result);
    // Runs until the EEPROM has been written to, and then left alone.
    void wait_for_save();

    // Time on this line is the board's, which runs only while the host waits.
    std::unique_ptr<native::Channel> line();
    native::LinkClient host(native::LinkClient::Tables tables = native::LinkClient::Tables::Same);

    // These reach into the chip's RAM between two ticks, as a debugger would.
    console::View view();
    storage::Preferences preferences();
    AnyWorld eva() { return peek("storage::kept"); }
    AnyWorld arcade() { return peek("console::arcade"); }
    void poke(const AnyWorld& world);
    std::span<uint8_t> variable(std::string_view name);

    // Whether the next whole frame is the device view of the played world at one of its ticks,
    // with her name over Eva.
    bool shows_its_world(mono::Overlay overlay);

    // Whether the next whole frame has these words, and nothing else, on that row.
    bool shows_line(const char* words, uint8_t y);
    bool shows_news() { return shows_line("NEW: SLEEP, EGGS, PRESENTS", 9); }

    const board::Ssd1306& display() { return board.parts().display; }
    const board::Eeprom& eeprom() { return board.parts().eeprom; }

  private:
    AnyWorld peek(std::string_view name);

    std::optional<board::Symbols> own_symbols_;
};

}  // namespace menagerie::testing
