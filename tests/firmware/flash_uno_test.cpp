// The choice of a board, and the Uno's script with the real avrdude against a mock bootloader.
#include <doctest/doctest.h>
#include <sys/ioctl.h>

#include "tests/firmware/flash_mocks.hpp"

using namespace menagerie::testing;

namespace {

struct MockUno : MockStk500 {
    explicit MockUno(speed_t speed = B115200) {
        signature = {0x1E, 0x95, 0x0F};
        is_bootloader = true;
        only_speed = speed;
        std::ranges::fill(flash, 0x55);
        std::ranges::fill(eeprom, 0x66);
    }
    bool is_untouched_from(size_t address) const {
        return std::all_of(flash.begin() + static_cast<ptrdiff_t>(address), flash.end(),
                           [](int b) { return b == 0x55; }) &&
               eeprom == Memory(1024, 0x66);
    }
};

}  // namespace

TEST_CASE("flashing names the board that was meant, and each board has its help") {
    Flasher flasher;
    for (const auto& [typed, meant] : {std::pair{"nano", "uno;"},
                                       {"Uno", "uno;"},
                                       {"uno_i2c", "uno-i2c;"},
                                       {"ardubo", "arduboy;"},
                                       {"atmega23", "atmega32;"}}) {
        CHECK(flasher.run(std::string("--board ") + typed) == 2);
        CHECK_MESSAGE(has(flasher.said, std::string("try --board ") + meant), flasher.said);
    }
    for (const auto& [options, own] : {std::pair{"--help", "--calibrate"},
                                       {"--board uno --help", "--not-nano"},
                                       {"-h --board=uno-i2c", "flash --board uno-i2c"},
                                       {"--board arduboy --help", "UP or DOWN"}}) {
        CHECK(flasher.run(options) == 0);
        for (const char* part : {own, "--board B", "--games LIST"}) CHECK(has(flasher.said, part));
    }
    for (const char* misuse : {"--board", "--board=", "--board uno --fuses", "--board uno --port",
                               "--board uno --baud fast", "--board arduboy --bogus"}) {
        CHECK_MESSAGE(flasher.run(misuse) == 2, flasher.said);
    }
}

TEST_CASE("flashing looks for each board's own image, and refuses one that is cut short") {
    Flasher flasher;
    std::filesystem::resize_file(flasher.folder / "image.hex", 100);
    CHECK(flasher.run("--board uno") == 2);
    CHECK(has(flasher.said, "Intel HEX"));

    // A copy of the scripts has no build beside it.
    CHECK(flasher.run_command("cp -R '" MENAGERIE_SOURCE_DIR "/firmware' . && "
                              "MENAGERIE_FIRMWARE= firmware/flash.sh --board uno-i2c") == 3);
    CHECK(has(flasher.said, "/build/firmware-uno-i2c/menagerie.hex"));
}

TEST_CASE("flashing finds an Uno's port, and writes nothing but the image") {
    Flasher flasher;
    CHECK(flasher.run("--board uno") == 3);
    CHECK(has(flasher.said, "no serial port was found"));

    MockUno uno;
    flasher.plug("ttyACM0", uno);
    CHECK_MESSAGE(flasher.run("--board uno") == 0, flasher.said);
    CHECK(uno.holds(flasher.image));
    CHECK(uno.is_untouched_from(flasher.image.size()));

    MockUno other;
    other.has_bad_cell = true;
    flasher.plug("ttyUSB0", other);
    CHECK(flasher.run("--board uno") == 2);
    CHECK(has(flasher.said, "ttyACM0 ttyUSB0"));
    CHECK(flasher.run("--board uno-i2c --port=ttyUSB0") == 3);
    CHECK(has(flasher.said, "mismatch"));
}

TEST_CASE("flashing reaches an old Nano at its own speed, with no noise from the first try") {
    Flasher flasher;
    MockUno nano(B57600);
    flasher.plug("ttyUSB0", nano);
    CHECK(flasher.run("--board uno --baud 115200") == 3);
    CHECK(has(flasher.said, "reset button"));
    CHECK(nano.is_untouched_from(0));

    nano.babbles = false;
    CHECK_MESSAGE(flasher.run("--board uno") == 0, flasher.said);
    CHECK(nano.holds(flasher.image));
    CHECK(flasher.said ==
          "Looking for a bootloader on ttyUSB0...\n"
          "A bootloader answers at 57600 baud. Writing 512 B...\n"
          "The firmware is written and verified.\n");
}

TEST_CASE("flashing keeps out of the boot section of an Uno, and of what may be a Nano") {
    Flasher flasher(32257);
    MockUno board(B57600);
    flasher.plug("ttyUSB0", board);
    CHECK(flasher.run("--board uno --not-nano") == 2);
    CHECK(has(flasher.said, "--games"));
    flasher.make_image(30721);
    CHECK(flasher.run("--board uno --not-nano") == 2);
    CHECK(has(flasher.said, "this bootloader has room for 30720 B"));
    board.only_speed = B115200;
    CHECK(flasher.run("--board uno") == 2);
    CHECK(has(flasher.said, "--not-nano"));
    CHECK(board.is_untouched_from(0));

    flasher.make_image(32256);
    CHECK_MESSAGE(flasher.run("--board uno --not-nano") == 0, flasher.said);
    CHECK(board.holds(flasher.image));
    CHECK(board.is_untouched_from(32256));
}

TEST_CASE("flashing names the other chips that copies of the Nano have") {
    Flasher flasher;
    MockUno copy;
    flasher.plug("ttyUSB0", copy);
    copy.signature = {0x1E, 0x95, 0x16};
    CHECK(flasher.run("--board uno") == 3);
    CHECK_MESSAGE(has(flasher.said, "has an ATmega328PB"), flasher.said);
    copy.signature = {0x1E, 0x94, 0x06};
    CHECK(flasher.run("--board uno") == 3);
    CHECK(has(flasher.said, "has an ATmega168"));
    CHECK(copy.is_untouched_from(0));
}

TEST_CASE("flashing explains a port that is busy or forbidden") {
    Flasher flasher;
    MockUno uno;
    flasher.plug("ttyACM0", uno);
    // Neither stops root, unless it gives up its privileges.
    if (geteuid() == 0) flasher.prefix = "setpriv --bounding-set=-all --inh-caps=-all";

    const int monitor = open(uno.port().c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC);
    REQUIRE(ioctl(monitor, TIOCEXCL) == 0);
    for (const char* options : {"--board uno", "--board arduboy"}) {
        CHECK(flasher.run(options) == 3);
        CHECK_MESSAGE(has(flasher.said, "ttyACM0 is busy"), flasher.said);
    }
    close(monitor);

    std::filesystem::permissions(uno.port(), std::filesystem::perms::none);
    for (const char* options : {"--board uno", "--board arduboy"}) {
        CHECK(flasher.run(options) == 3);
        CHECK_MESSAGE(has(flasher.said, "dialout"), flasher.said);
    }
}
