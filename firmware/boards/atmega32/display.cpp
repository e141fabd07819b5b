// An SSD1306, on hardware SPI in page addressing mode.
#include "firmware/drivers/display.hpp"

#include <avr/io.h>
#include <util/delay.h>

namespace menagerie {
namespace display {
namespace {

constexpr uint8_t kResetPin = _BV(PB0);
constexpr uint8_t kDataPin = _BV(PB1);    // low for a command
constexpr uint8_t kSelectPin = _BV(PB4);  // as an input, it could throw SPI out of master mode
constexpr uint8_t kSpiPins = _BV(PB5) | _BV(PB7);

constexpr uint8_t kSetColumnLow = 0x00;
constexpr uint8_t kSetColumnHigh = 0x10;
constexpr uint8_t kSetPage = 0xB0;
constexpr uint8_t kOff = 0xAE;  // and one more is on

// Everything else is right after a reset.
constexpr uint8_t kSetUp[] MENAGERIE_FLASH = {
    0x8D, 0x14,  // charge pump on
    0xA1, 0xC8,  // upright, with the module's pins at the top
    0xD5, 0xF0,  // the fastest refresh, against tearing
    0xD9, 0xF1,  // the pre-charge that suits the charge pump
};

MENAGERIE_ONE_COPY void command(uint8_t byte) {
    SPDR = byte;
    loop_until_bit_is_set(SPSR, SPIF);
}

}  // namespace

void start() {
    DDRB = kResetPin | kDataPin | kSelectPin | kSpiPins;  // all low: selected, and held in reset
    SPCR = _BV(SPE) | _BV(MSTR);
    SPSR = _BV(SPI2X);
    _delay_ms(1);
    PORTB = kResetPin;
    _delay_us(20);
    for (const uint8_t& byte : kSetUp) command(from_flash(byte));
}

void send(const mono::Page& page) {
    command(kSetPage + page.top / mono::kPageHeight);
    command(kSetColumnLow + MENAGERIE_FIRST_COLUMN);
    command(kSetColumnHigh);
    PORTB |= kDataPin;
    const uint8_t* next = page.columns;
    for (uint8_t left = mono::kWidth; left != 0; --left) {
        const uint8_t column = *next++;  // fetched while the last byte is still going out
        loop_until_bit_is_set(SPSR, SPIF);
        SPDR = column;
    }
    loop_until_bit_is_set(SPSR, SPIF);
    PORTB &= ~kDataPin;
}

void set_on(bool on) { command(kOff + on); }

}  // namespace display
}  // namespace menagerie
