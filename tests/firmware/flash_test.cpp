// ./run flash and the real avrdude, against a mock STK500v1 programmer with an ATmega32 on it.
#include <doctest/doctest.h>

#include "tests/firmware/programs.hpp"
#include "tests/firmware/pseudo_terminal.hpp"
#include "tests/firmware/rig.hpp"

using namespace menagerie;
using namespace menagerie::testing;

namespace {

class MockProgrammer {
  public:
    // As from the factory.
    board::Image flash = board::Image(board::kFlashBytes, 0xFF);
    EepromContents eeprom = board::Eeprom::blank();
    uint8_t low_fuse = 0xE1;
    uint8_t high_fuse = 0x99;
    static constexpr std::array<uint8_t, 4> kCalibration{0xB1, 0xB2, 0xA9, 0xAB};

    bool is_bootloader = false;  // which erases each page as it writes it
    bool has_bad_cell = false;
    std::string said;

    // Serves a command, to which it adds its port, and returns the exit status.
    int run(const std::string& command) {
        const Folder folder;
        Program program(folder, command + " --port " + terminal_.path());
        wait_until([&] {
            while (const auto request = terminal_.read_byte(50)) answer(*request);
            return program.has_ended();
        });
        said = program.output() + program.errors();
        return program.status();
    }

    bool holds_the_image() const {
        return std::equal(shipped_image().begin(), shipped_image().end(), flash.begin());
    }

  private:
    enum Request : uint8_t {
        kSetParameter = 0x40,
        kGetParameter,
        kSetDevice,
        kSetDeviceMore = 0x45,
        kLoadAddress = 0x55,
        kUniversal,
        kWritePage = 0x64,
        kReadPage = 0x74,
        kReadSignature,
    };
    static constexpr std::array<uint8_t, 3> kSignature{0x1E, 0x95, 0x02};

    std::vector<uint8_t> take(size_t count) {
        std::vector<uint8_t> bytes(count);
        for (uint8_t& byte : bytes) byte = terminal_.read_byte(10'000).value_or(0);
        return bytes;
    }

    void answer(uint8_t request) {
        std::string reply;
        switch (request) {
            case kSetParameter: take(2); break;
            case kGetParameter: reply += take(1)[0] == 0x82 ? '\x12' : '\x01'; break;  // 1.18
            case kSetDevice: take(20); break;
            case kSetDeviceMore: take(take(1)[0] - 1); break;
            case kLoadAddress: {
                const auto bytes = take(2);
                address_ = bytes[0] + 256 * bytes[1];
                break;
            }
            case kUniversal: reply += static_cast<char>(universal(take(4))); break;
            case kWritePage:
            case kReadPage: reply = page(request == kWritePage); break;
            case kReadSignature: reply.assign(kSignature.begin(), kSignature.end()); break;
            default: break;
        }
        terminal_.write_bytes(take(1)[0] == ' ' ? '\x14' + reply + '\x10' : "\x15");
    }

    // The chip's own serial programming instructions.
    uint8_t universal(const std::vector<uint8_t>& instruction) {
        const int opcode = instruction[0] * 256 + instruction[1];
        if (opcode == 0xAC80) {
            std::ranges::fill(flash, 0xFF);
            if (board::has_bit(high_fuse, 3)) eeprom = board::Eeprom::blank();
        }
        if (opcode == 0xACA0) low_fuse = instruction[3];
        if (opcode == 0xACA8) high_fuse = instruction[3];
        if (opcode == 0x5000) return low_fuse;
        if (opcode == 0x5808) return high_fuse;
        if (instruction[0] == 0x30) return kSignature.at(instruction[2]);
        return instruction[0] == 0x38 ? kCalibration.at(instruction[2]) : 0;
    }

    std::string page(bool writing) {
        const auto header = take(3);
        const bool in_flash = header[2] == 'F';
        std::string bytes;
        for (size_t i = 0; i < header[0] * size_t{256} + header[1]; ++i) {
            uint8_t& cell = in_flash ? flash.at(2 * address_ + i) : eeprom.at(address_ + i);
            if (writing) cell = take(1)[0] & (in_flash && !is_bootloader ? cell : 0xFF);
            if (has_bad_cell && &cell == &flash[1000]) cell = ~shipped_image()[1000];
            if (!writing) bytes += static_cast<char>(cell);
        }
        return bytes;
    }

    PseudoTerminal terminal_;
    size_t address_ = 0;
};

std::string flash_script(const std::string& options) {
    return "MENAGERIE_FIRMWARE='" MENAGERIE_FIRMWARE_DIR "/menagerie.hex' '" MENAGERIE_SOURCE_DIR
           "/firmware/flash.sh' " +
           options;
}

}  // namespace

TEST_CASE("./run flash writes and verifies the image, and Eva survives it") {
    MockProgrammer chip;
    chip.low_fuse = 0x24;
    chip.high_fuse = 0xD1;
    chip.flash.assign(board::kFlashBytes, 0x55);
    chip.eeprom = eeprom_with(make_eva(3, pet::Pace::Daily));
    const int status = chip.run("'" MENAGERIE_SOURCE_DIR "/run' flash --programmer arduino-isp");
    REQUIRE_MESSAGE(status == 0, chip.said);
    CHECK(has(chip.said, "bytes of flash verified"));
    CHECK(chip.holds_the_image());
    CHECK(chip.low_fuse == 0x24);
    CHECK(Rig(chip.eeprom).eva().pet.pace == pet::Pace::Daily);
}

TEST_CASE("the fuse step explains itself, asks first, and calibrates the oscillator") {
    MockProgrammer chip;
    const std::string fuses = flash_script("--programmer arduino-isp --fuses");
    CHECK(chip.run("echo yes | " + fuses + " --crystal") == 2);
    CHECK(has(chip.said, "LOCKED"));
    CHECK(chip.low_fuse == 0xE1);

    const int status = chip.run("echo yes | " + fuses);
    REQUIRE_MESSAGE(status == 0, chip.said);
    CHECK(chip.low_fuse == 0x24);
    CHECK(chip.high_fuse == 0xD1);
    CHECK(Rig(chip.eeprom).board.parts().oscillator_calibration() == chip.kCalibration[3]);

    CHECK(chip.run(fuses + " --crystal --3v3 --yes") == 0);
    CHECK(chip.low_fuse == 0xBF);
    CHECK(chip.high_fuse == 0xC1);
}

TEST_CASE("flashing asks before it erases an EEPROM that the fuses do not keep") {
    MockProgrammer chip;
    chip.eeprom[500] = 1;
    CHECK(chip.run(flash_script("--programmer arduino-isp")) == 2);
    CHECK(chip.eeprom[500] == 1);
    chip.eeprom[500] = 0xFF;
    CHECK(chip.run(flash_script("--programmer arduino-isp")) == 0);
    CHECK(has(chip.said, "factory 1 MHz"));
}

TEST_CASE("flashing works through a serial bootloader, and fails if the image does not verify") {
    MockProgrammer chip;
    chip.is_bootloader = true;
    CHECK(chip.run(flash_script("--programmer bootloader")) == 0);
    CHECK(chip.holds_the_image());
    chip.has_bad_cell = true;
    CHECK(chip.run(flash_script("--programmer bootloader")) == 3);
    CHECK(has(chip.said, "verification mismatch"));
    CHECK(chip.run(flash_script("--programmer bootloader --fuses")) == 2);
}
