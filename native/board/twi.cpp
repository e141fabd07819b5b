#include "native/board/twi.hpp"

namespace menagerie::board {
namespace {

enum Control : uint8_t { kTwie = 0x01, kTwen = 0x04, kTwsto = 0x10, kTwsta = 0x20, kTwint = 0x80 };
enum Status : uint8_t {
    kStarted = 0x08,
    kStartedAgain = 0x10,
    kAddressTaken = 0x18,
    kAddressRefused = 0x20,
    kByteTaken = 0x28,
    kByteRefused = 0x30,
    kNoNews = 0xF8,
};
constexpr uint8_t kWriteToDisplay = 0x3C << 1;
constexpr Cycles kMostBitsPerSecond = 400'000;

}  // namespace

bool Twi::sends_a_byte() const { return chip_.is_busy && (chip_.control & (kTwsta | kTwsto)) == 0; }

void Twi::reset(Cycles now) {
    is_held_ |= sends_a_byte() && now + chip_.bit_cycles >= chip_.done_at;
    chip_ = {};
}

void Twi::set_data(uint8_t value) {
    require((chip_.control & kTwint) != 0, "I2C: write collision");
    chip_.data = value;
}

void Twi::set_control(uint8_t value, Cycles now) {
    if ((value & kTwen) == 0) {
        chip_ = {.bit_cycles = chip_.bit_cycles};
        return;
    }
    require((value & kTwint) != 0, "I2C: a write to TWCR that begins nothing is not modelled");
    require(!chip_.is_busy, "I2C: a step was begun before the last had ended");
    require(chip_.bit_cycles * kMostBitsPerSecond >= clock_.per_second,
            "I2C: the display takes 400 kHz at most");
    require(chip_.next != Next::Nothing || (value & (kTwsta | kTwsto)) == kTwsta,
            "I2C: a message did not begin with START");
    chip_.control = value & ~kTwint;
    chip_.status = kNoNews;
    chip_.is_busy = true;
    // A byte and its acknowledgement take nine bits, a STOP with a START three, and either alone
    // one.
    const Cycles bits = sends_a_byte()                                     ? 9
                        : (value & (kTwsta | kTwsto)) == (kTwsta | kTwsto) ? 3
                                                                           : 1;
    const bool is_stuck = is_held_ || wiring == Wiring::NoPullUps;
    chip_.done_at = is_stuck ? kNever : now + bits * chip_.bit_cycles;
}

bool Twi::wants_interrupt() const { return (chip_.control & (kTwint | kTwie)) == (kTwint | kTwie); }

void Twi::run_to(Cycles now) {
    if (now < chip_.done_at) return;
    if (sends_a_byte()) chip_.status = deliver(chip_.data, now);
    if ((chip_.control & kTwsto) != 0) chip_.next = Next::Nothing;
    if ((chip_.control & kTwsta) != 0) {
        chip_.status = chip_.next == Next::Nothing ? kStarted : kStartedAgain;
        chip_.next = Next::Address;
    }
    chip_.control = (chip_.control & ~kTwsto) | (chip_.status == kNoNews ? 0 : kTwint);
    chip_.is_busy = false;
    chip_.done_at = kNever;
}

uint8_t Twi::deliver(uint8_t byte, Cycles now) {
    if (chip_.next == Next::Address) {
        require(byte == kWriteToDisplay, "I2C: the only device is the display, at 3C");
        const bool answers = wiring == Wiring::Right;
        chip_.next = answers ? Next::Control : Next::Ignored;
        return answers ? kAddressTaken : kAddressRefused;
    }
    if (chip_.next == Next::Ignored) return kByteRefused;
    if (chip_.next == Next::Control) {
        require((byte & 0x3F) == 0, "display: a control byte is 00, 40, 80 or C0");
        chip_.is_data = has_bit(byte, 6);
        chip_.next = has_bit(byte, 7) ? Next::OneByte : Next::AllTheRest;
    } else {
        display_.receive(byte, chip_.is_data, now);
        if (chip_.next == Next::OneByte) chip_.next = Next::Control;
    }
    return kByteTaken;
}

}  // namespace menagerie::board
