#include "native/board/usart.hpp"

namespace menagerie::board {
namespace {

enum StatusBit : uint8_t { kU2x = 1, kFe = 4, kUdre = 5, kRxc = 7 };
enum ControlBit : uint8_t { kTxen = 3, kRxen = 4, kUdrie = 5, kRxcie = 7 };
constexpr uint8_t kUrsel = 0x80;
constexpr uint8_t kFormat8N1 = 0x06;
constexpr Cycles kBitsPerByte = 10;
// On the line, bit 0 is the start bit, and bits 1 to 8 are the byte.
constexpr unsigned kStopBit = 9;
constexpr size_t kReceiveBufferBytes = 2;

}  // namespace

void Usart::send(std::span<const uint8_t> bytes, Cycles now) {
    if (line_.empty() && !bytes.empty()) arrives_at_ = now + computers_byte_cycles();
    line_.insert(line_.end(), bytes.begin(), bytes.end());
}

uint8_t Usart::status() const {
    const bool has_byte = !chip_.received.empty();
    return (has_byte ? 1 << kRxc : 0) | (chip_.waiting ? 0 : 1 << kUdre) |
           (has_byte && chip_.received.front().lacks_stop_bit ? 1 << kFe : 0) |
           (chip_.double_speed ? 1 << kU2x : 0);
}

void Usart::set_status(uint8_t value) { chip_.double_speed = has_bit(value, kU2x); }

void Usart::set_control(uint8_t value) {
    chip_.control = value;
    if (has_bit(value, kRxen)) return;
    chip_.received.clear();
    chip_.coming.clear();
}

void Usart::set_format(uint8_t value) {
    require(value == kFormat8N1, "UART: the frame format is not 8N1");
}

void Usart::set_baud_high_or_format(uint8_t value) {
    if ((value & kUrsel) != 0) {
        set_format(value & ~kUrsel);
    } else {
        set_baud_high(value);
    }
}

uint8_t Usart::read_data() {
    require(!chip_.received.empty(), "UART: UDR was read with nothing received");
    const uint8_t byte = chip_.received.front().byte;
    chip_.received.pop_front();
    return byte;
}

void Usart::write_data(uint8_t byte, Cycles now) {
    require(has_bit(chip_.control, kTxen), "UART: UDR was written with the transmitter off");
    require(!chip_.waiting, "UART: UDR was written while it was full");
    if (chip_.sent_at == kNever) {
        chip_.shifting = byte;
        chip_.sent_at = now + checked_byte_cycles();
    } else {
        chip_.waiting = byte;
    }
}

bool Usart::wants_receive_interrupt() const {
    return has_bit(chip_.control, kRxcie) && !chip_.received.empty();
}

bool Usart::wants_empty_interrupt() const {
    return has_bit(chip_.control, kUdrie) && !chip_.waiting;
}

void Usart::run_to(Cycles now) {
    if (now >= arrives_at_) receive();
    if (now >= chip_.sent_at) {
        for (const Reading reading :
             read_as(chip_.shifting, checked_byte_cycles(), computers_byte_cycles())) {
            output.push_back(reading.byte);
        }
        chip_.sent_at = chip_.waiting ? chip_.sent_at + checked_byte_cycles() : kNever;
        chip_.shifting = chip_.waiting.value_or(0);
        chip_.waiting.reset();
    }
}

void Usart::receive() {
    if (chip_.coming.empty() && has_bit(chip_.control, kRxen))
        chip_.coming = read_as(line_.front(), computers_byte_cycles(), checked_byte_cycles());
    if (!chip_.coming.empty()) {
        const bool has_room = chip_.received.size() < kReceiveBufferBytes;
        require(has_room || !is_strict, "UART overrun: a third byte came before a read");
        if (has_room) chip_.received.push_back(chip_.coming.front());
        chip_.coming.pop_front();
    }
    if (!chip_.coming.empty()) {
        arrives_at_ += checked_byte_cycles();
        return;
    }
    line_.pop_front();
    arrives_at_ = line_.empty() ? kNever : arrives_at_ + computers_byte_cycles();
}

// A receiver waits for the line to fall, and then looks at the middle of each of its own bits.
std::deque<Usart::Reading> Usart::read_as(uint8_t byte, Cycles sent_in, Cycles read_in) {
    const unsigned levels = ~0U << kStopBit | byte << 1;
    // Time counts in tenths of a cycle here, so a bit lasts `sent_in` or `read_in`.
    const auto is_high = [&](Cycles at) {
        return has_bit(levels, std::min<Cycles>(at / sent_in, kStopBit));
    };
    std::deque<Reading> readings;
    for (Cycles fall = 0, free_from = 0; fall < kStopBit * sent_in; fall += sent_in) {
        if (fall < free_from || is_high(fall) || (fall != 0 && !is_high(fall - 1))) continue;
        Cycles at = fall + read_in / 2;
        if (is_high(at)) continue;  // too short for a start bit
        unsigned bits = 0;
        for (unsigned bit = 0; bit < kStopBit; ++bit)
            bits |= unsigned{is_high(at += read_in)} << bit;
        readings.push_back({static_cast<uint8_t>(bits), !has_bit(bits, 8)});
        free_from = at;
    }
    return readings;
}

Cycles Usart::computers_byte_cycles() const {
    return kBitsPerByte * clock_.per_second / computers_baud;
}

Cycles Usart::checked_byte_cycles() const {
    const Cycles cycles = kBitsPerByte * chip_.divisor * (chip_.double_speed ? 8 : 16);
    const Cycles wanted = kBitsPerByte * clock_.per_second / link::kBaudRate;
    require(!is_strict || (cycles * 100 >= wanted * 98 && cycles * 100 <= wanted * 102),
            "UART: the baud rate is more than 2% from 38,400");
    return cycles;
}

}  // namespace menagerie::board
