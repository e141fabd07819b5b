// `./run flash` and the real avrdude, against the real bootloaders running on the simulated chip.
#include <doctest/doctest.h>

#include "native/board/terminal.hpp"
#include "tests/firmware/eeproms.hpp"
#include "tests/firmware/programs.hpp"

using namespace menagerie;
using namespace menagerie::testing;

namespace {

// A bootloader gives up after a second of silence, which a busy computer may keep. So the board's
// time passes only while it has something to answer.
void serve(board::Terminal& terminal, board::Board& board) {
    constexpr unsigned kBlinkingMs = 450;
    constexpr unsigned kLongestSilenceMs = 12;  // while a page is erased and written
    const board::Usart& usart = board.parts().usart;
    for (bool is_busy = true; is_busy;) {
        is_busy = false;
        if (terminal.exchange(board)) board.run(milliseconds(kBlinkingMs));
        for (size_t said = 1; usart.unsent() != 0 || (is_busy && said != usart.output.size());) {
            is_busy = true;
            said = usart.output.size();
            board.run(milliseconds(kLongestSilenceMs));
        }
    }
}

// Returns what the script said.
std::string flash(Rig& rig, const std::string& image) {
    const Folder folder;
    board::Terminal terminal;
    std::filesystem::create_symlink(terminal.path(), folder / "ttyUSB0");
    Program script(folder, "MENAGERIE_PORTS=$PWD/tty* MENAGERIE_FIRMWARE='" + image +
                               "' '" MENAGERIE_SOURCE_DIR "/run' flash --board " +
                               std::string(this_board().name));
    wait_until([&] {
        serve(terminal, rig.board);
        return script.has_ended();
    });
    const std::string said = script.output() + script.errors();
    REQUIRE_MESSAGE(script.status() == 0, said);
    rig.board.parts().usart.computers_baud = link::kBaudRate;
    return said;
}

// A program that only sleeps, and clears every bit of the flash after it.
board::Image someone_elses_sketch() {
    board::Image image{0x01, 0xE0, 0x03, 0xBF,
                       0x88, 0x95, 0xFE, 0xCF};  // LDI, OUT SMCR, SLEEP, RJMP
    image.resize(30'720);
    return image;
}

void check_flashing(const char* bootloader, const std::string& speed) {
    const std::string image = firmware_folder() + "/menagerie.hex";
    const host::Save eva = make_eva(7, pet::Pace::Daily);
    board::Image before = shipped_image();
    uint32_t lived = 0;
    SUBCASE("over another program") { before = someone_elses_sketch(); }
    SUBCASE("over a console, whose Eva has lived on since her last save") { lived = 19'000; }
    Rig rig(before, eeprom_with(eva), board::read_image(bootloader));
    if (lived != 0) rig.pass_dials();
    rig.wait(20'000);

    CHECK(has(flash(rig, image), "A bootloader answers at " + speed));
    CHECK(std::ranges::equal(rig.board.flash().first(shipped_image().size()), shipped_image()));
    rig.board.run_until_asleep();
    if (lived == 0) rig.pass_dials();
    rig.wait(200);
    CHECK(rig.view().screen == console::Screen::Play);
    CHECK(holds_eva(rig, eva));
    CHECK(basics_of(rig.eva()).tick.low > lived);
    CHECK(rig.shows_its_world({}));
}

}  // namespace

ON_THE_BOARD("uno", "avrdude writes the image through the real Optiboot, and Eva plays on") {
    check_flashing(MENAGERIE_OPTIBOOT, "115200");
}

ON_THE_BOARD("uno-i2c", "avrdude writes the image through the real ATmegaBOOT, and Eva plays on") {
    check_flashing(MENAGERIE_ATMEGABOOT, "57600");
}
