#include "native/board/ssd1306.hpp"

#include <algorithm>

namespace menagerie::board {
namespace {

constexpr unsigned kResetMicroseconds = 3;

// The arguments that this panel can take.
constexpr uint8_t kPumpOff = 0x10;
constexpr uint8_t kPumpOn = 0x14;
constexpr uint8_t kPageAddressing = 2;
constexpr uint8_t kAlternatingRows = 0x12;

enum Command : uint8_t {
    kColumnHigh = 0x10,  // plus the column's top three bits; 0x00 to 0x0F set the other four
    kAddressingMode = 0x20,
    kStopScrolling = 0x2E,
    kStartLineZero = 0x40,
    kContrast = 0x81,
    kChargePump = 0x8D,
    kColumnsPlain = 0xA0,
    kColumnsRemapped = 0xA1,
    kShowMemory = 0xA4,
    kNotInverted = 0xA6,
    kMultiplex = 0xA8,
    kOff = 0xAE,
    kOn = 0xAF,
    kPage = 0xB0,  // plus its number
    kRowsPlain = 0xC0,
    kRowsRemapped = 0xC8,
    kOffset = 0xD3,
    kClock = 0xD5,
    kPrecharge = 0xD9,
    kRowPins = 0xDA,
    kDeselectLevel = 0xDB,
};

}  // namespace

void Ssd1306::set_reset_pin(bool high, Cycles now) {
    if (!high && !reset_since_) {
        reset_since_ = now;
        ready_at_ = kNever;
        settings_ = {};
    } else if (high && reset_since_) {
        require(now - *reset_since_ >= clock_.microseconds(kResetMicroseconds),
                "display: the reset pulse is under 3 us");
        reset_since_.reset();
        ready_at_ = now + clock_.microseconds(kResetMicroseconds);
    }
}

void Ssd1306::receive(uint8_t byte, bool is_data, Cycles now) {
    require(now >= ready_at_, "display: a byte arrived before a reset pulse had ended");
    if (const std::optional<uint8_t> awaiting = settings_.awaiting_argument) {
        require(!is_data, "display: data arrived in place of a command's argument");
        settings_.awaiting_argument.reset();
        return argument(*awaiting, byte);
    }
    if (!is_data) return command(byte);

    const size_t index = settings_.page * kWidth + settings_.column;
    memory_[index] = byte;
    written_.set(index);
    settings_.column = (settings_.column + 1) % kWidth;
    if (index + 1 == memory_.size()) {
        frame_ = memory_;
        ++frames_;
    } else if (index == 0) {
        longest_frame_ = std::max(longest_frame_, now - frame_began_);
        frame_began_ = now;
    }
}

void Ssd1306::command(uint8_t byte) {
    if (byte < kColumnHigh) {
        settings_.column = (settings_.column & 0x70) | byte;
    } else if ((byte & ~7) == kColumnHigh) {
        settings_.column = (settings_.column & 0x0F) | ((byte & 7) << 4);
    } else if ((byte & ~7) == kPage) {
        settings_.page = byte & 7;
    } else {
        switch (byte) {
            case kColumnsPlain:
            case kColumnsRemapped: settings_.columns_remapped = byte == kColumnsRemapped; break;
            case kRowsPlain:
            case kRowsRemapped: settings_.rows_remapped = byte == kRowsRemapped; break;
            case kOff: settings_.on = false; break;
            case kOn: switch_on(); break;
            case kStopScrolling:
            case kStartLineZero:
            case kShowMemory:
            case kNotInverted: break;
            case kAddressingMode:
            case kContrast:
            case kChargePump:
            case kMultiplex:
            case kOffset:
            case kClock:
            case kPrecharge:
            case kRowPins:
            case kDeselectLevel: settings_.awaiting_argument = byte; break;
            default: throw Fault("display: command " + hex_byte(byte) + " is not modelled");
        }
    }
}

void Ssd1306::argument(uint8_t command, uint8_t value) {
    if (command == kChargePump) {
        require(value == kPumpOff || value == kPumpOn, "display: the charge pump takes 10 or 14");
        settings_.charge_pump = value == kPumpOn;
        require(settings_.charge_pump || !is_on(), "display: the charge pump stopped while on");
    }
    require(command != kAddressingMode || value == kPageAddressing,
            "display: only page addressing is modelled");
    require(command != kMultiplex || value == kHeight - 1, "display: the panel has 64 rows");
    require(command != kOffset || value == 0, "display: the picture is shifted");
    require(command != kRowPins || value == kAlternatingRows,
            "display: the panel's rows are wired as DA 12");
}

void Ssd1306::switch_on() {
    require(settings_.charge_pump, "display: switched on without the charge pump (8D 14)");
    require(settings_.columns_remapped && settings_.rows_remapped,
            "display: the picture is mirrored or upside down without A1 and C8");
    require(written_.all(), "display: switched on while its memory still held garbage");
    settings_.on = true;
}

}  // namespace menagerie::board
