// What the flashing scripts and the real avrdude find at the far end of a serial port.
#pragma once

#include <termios.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <vector>

#include "tests/firmware/programs.hpp"
#include "tests/firmware/pseudo_terminal.hpp"

namespace menagerie::testing {

using Memory = std::vector<uint8_t>;

// A chip of 32 KB behind a pseudo-terminal.
class MockChip {
  public:
    virtual ~MockChip() = default;

    Memory flash = Memory(32768, 0xFF);
    Memory eeprom = Memory(1024, 0xFF);
    std::array<uint8_t, 3> signature{0x1E, 0x95, 0x02};
    bool has_bad_cell = false;

    const std::string& port() const { return terminal_.path(); }
    void serve() {
        while (const auto request = terminal_.read_byte(20)) answer(*request);
    }
    bool holds(const Memory& image) const {
        return std::equal(image.begin(), image.end(), flash.begin());
    }
    // As the computer has set it.
    speed_t speed() const {
        termios settings{};
        const int file = open(port().c_str(), O_RDONLY | O_NOCTTY | O_CLOEXEC);
        tcgetattr(file, &settings);
        close(file);
        return cfgetospeed(&settings);
    }

  protected:
    virtual void answer(uint8_t request) = 0;

    void send(const std::string& bytes) const { terminal_.write_bytes(bytes); }
    Memory take(size_t count) {
        Memory bytes(count);
        for (uint8_t& byte : bytes) byte = terminal_.read_byte(10'000).value_or(0);
        return bytes;
    }
    size_t take_low_first() {
        const Memory bytes = take(2);
        return bytes[0] + size_t{256} * bytes[1];
    }
    size_t take_high_first() {
        const Memory bytes = take(2);
        return size_t{256} * bytes[0] + bytes[1];
    }

    // A bootloader erases each page as it writes it. Otherwise, writing flash only clears bits.
    void take_into(Memory& memory, size_t address, size_t count, bool erases = true) {
        for (const uint8_t byte : take(count)) {
            uint8_t& cell = memory.at(address++);
            cell = erases ? byte : byte & cell;
            if (has_bad_cell && &cell == &flash[200]) cell = ~byte;
        }
    }
    static std::string part_of(const Memory& memory, size_t address, size_t count) {
        std::string bytes;
        while (bytes.size() < count) bytes += static_cast<char>(memory.at(address++));
        return bytes;
    }

  private:
    PseudoTerminal terminal_;
};

// Speaks STK500v1, as a programmer with a new ATmega32 on it or as a bootloader.
class MockStk500 : public MockChip {
  public:
    static constexpr std::array<uint8_t, 4> kCalibration{0xB1, 0xB2, 0xA9, 0xAB};
    uint8_t low_fuse = 0xE1;
    uint8_t high_fuse = 0x99;
    bool is_bootloader = false;
    speed_t only_speed = B0;  // B0 for any
    bool babbles = true;      // at another speed; silence takes avrdude far longer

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

    void answer(uint8_t request) override {
        if (only_speed != B0 && speed() != only_speed) {
            if (babbles) send({static_cast<char>(0x80 | ++babble_)});
            return;
        }
        std::string reply;
        switch (request) {
            case kSetParameter: take(2); break;
            case kGetParameter: reply += take(1)[0] == 0x82 ? '\x12' : '\x01'; break;  // 1.18
            case kSetDevice: take(20); break;
            case kSetDeviceMore: take(take(1)[0] - 1); break;
            case kLoadAddress: address_ = take_low_first(); break;
            case kUniversal: reply += static_cast<char>(universal(take(4))); break;
            case kWritePage:
            case kReadPage: reply = page(request == kWritePage); break;
            case kReadSignature: reply.assign(signature.begin(), signature.end()); break;
            default: break;
        }
        send(take(1)[0] == ' ' ? '\x14' + reply + '\x10' : "\x15");
    }

    // The chip's own serial programming instructions.
    uint8_t universal(const Memory& instruction) {
        if (is_bootloader) return 0;
        const int opcode = instruction[0] * 256 + instruction[1];
        if (opcode == 0xAC80) {
            std::ranges::fill(flash, 0xFF);
            if ((high_fuse & 0x08) != 0) std::ranges::fill(eeprom, 0xFF);
        }
        if (opcode == 0xACA0) low_fuse = instruction[3];
        if (opcode == 0xACA8) high_fuse = instruction[3];
        if (opcode == 0x5000) return low_fuse;
        if (opcode == 0x5808) return high_fuse;
        if (instruction[0] == 0x30) return signature.at(instruction[2]);
        return instruction[0] == 0x38 ? kCalibration.at(instruction[2]) : 0;
    }

    std::string page(bool writing) {
        const size_t count = take_high_first();
        const bool in_flash = take(1)[0] == 'F';
        Memory& memory = in_flash ? flash : eeprom;
        const size_t address = in_flash ? 2 * address_ : address_;
        if (!writing) return part_of(memory, address, count);
        take_into(memory, address, count, is_bootloader || !in_flash);
        return "";
    }

    size_t address_ = 0;
    uint8_t babble_ = 0;
};

// Runs firmware/flash.sh in a folder of its own, where it sees no port but those plugged in here.
class Flasher {
  public:
    Memory image;
    std::string said;
    std::string prefix;  // of the command: variables, or a program that runs it

    explicit Flasher(size_t image_bytes = 512) { make_image(image_bytes); }

    void make_image(size_t bytes) {
        image.clear();
        while (image.size() < bytes) image.push_back(image.size() % 251);
        std::ofstream file(folder / "image.hex");
        for (size_t at = 0; at < bytes; at += 16) {
            const size_t count = std::min<size_t>(16, bytes - at);
            std::vector<size_t> record{count, at / 256, at % 256, 0};
            record.insert(record.end(), &image[at], &image[at] + count);
            size_t sum = 0;
            file << ':';
            for (const size_t byte : record) {
                file << hex(byte);
                sum += byte;
            }
            file << hex(0 - sum) << "\r\n";
        }
        file << ":00000001FF\r\n";
    }

    void plug(const std::string& name, MockChip& chip) {
        std::filesystem::create_symlink(chip.port(), folder / name);
        chips_.push_back(&chip);
    }
    void unplug(const std::string& name) const { std::filesystem::remove(folder / name); }

    // Returns the exit status. `meanwhile` can read what has been said so far.
    int run(const std::string& options, const std::function<void()>& meanwhile = [] {}) {
        return run_command(prefix + " '" MENAGERIE_SOURCE_DIR "/firmware/flash.sh' " + options,
                           meanwhile);
    }
    int run_command(const std::string& command, const std::function<void()>& meanwhile = [] {}) {
        Program program(folder,
                        "export MENAGERIE_PORTS='tty*' MENAGERIE_FIRMWARE=image.hex; " + command);
        wait_until([&] {
            for (MockChip* chip : chips_) chip->serve();
            const bool has_ended = program.has_ended();
            said = program.output() + program.errors();
            meanwhile();
            return has_ended;
        });
        return program.status();
    }

    const Folder folder;

  private:
    static std::string hex(size_t byte) {
        return {"0123456789ABCDEF"[byte / 16 % 16], "0123456789ABCDEF"[byte % 16]};
    }

    std::vector<MockChip*> chips_;
};

}  // namespace menagerie::testing
