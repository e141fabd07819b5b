#include "firmware/drivers/uart.hpp"

#include <avr/cpufunc.h>
#include <avr/interrupt.h>
#include <avr/io.h>
#include <string.h>

namespace menagerie {
namespace uart {
namespace {

// 8 ms of the line. If more piles up, the frame's CRC fails and the host sends it again.
constexpr uint8_t kInboxBytes = 32;

volatile uint8_t inbox[kInboxBytes];
volatile uint8_t bytes_received;
uint8_t bytes_taken;

uint8_t outbox[link::kMaxFrameBytes];
uint8_t bytes_to_send;
uint8_t bytes_sent;

}  // namespace

void start() {
    // A bootloader may have left other settings. UBRRH and UCSRC share an address; URSEL selects.
    UCSRA = 0;
    UBRRH = 0;
    UBRRL = (F_CPU / 8 / link::kBaudRate - 1) / 2;
    UCSRC = _BV(URSEL) | _BV(UCSZ1) | _BV(UCSZ0);
    UCSRB = _BV(RXCIE) | _BV(RXEN) | _BV(TXEN);
    PORTD |= _BV(PD0);  // keeps RXD quiet with no adapter plugged in
}

bool has_byte() { return bytes_taken != bytes_received; }
uint8_t take_byte() { return inbox[bytes_taken++ % kInboxBytes]; }

bool is_sending() { return bit_is_set(UCSRB, UDRIE); }

void send(const link::Frame& frame) {
    bytes_sent = 0;
    bytes_to_send = frame.wire_size();
    memcpy(outbox, frame.wire(), bytes_to_send);
    _MemoryBarrier();
    UCSRB |= _BV(UDRIE);
}

ISR(USART_RXC_vect) { inbox[bytes_received++ % kInboxBytes] = UDR; }

ISR(USART_UDRE_vect) {
    UDR = outbox[bytes_sent++];
    if (bytes_sent == bytes_to_send) UCSRB &= ~_BV(UDRIE);
}

}  // namespace uart
}  // namespace menagerie
