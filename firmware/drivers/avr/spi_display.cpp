// An SSD1306, on hardware SPI in page addressing mode.
#include <util/delay.h>

#include "firmware/drivers/avr/ssd1306.hpp"
#include "firmware/drivers/board.hpp"
#include "firmware/drivers/display.hpp"

namespace menagerie {
namespace display {
namespace {

using namespace ssd1306;

constexpr uint8_t kSetUp[] MENAGERIE_FLASH = {MENAGERIE_SSD1306_SET_UP};

MENAGERIE_ONE_COPY void command(uint8_t byte) {
    SPDR = byte;
    loop_until_bit_is_set(SPSR, SPIF);
}

}  // namespace

// chip::start() has left its pins low: it is selected, and held in reset.
void start() {
    SPCR = _BV(SPE) | _BV(MSTR);
    SPSR = pins::kSpiIsDoubled ? _BV(SPI2X) : 0;
    _delay_ms(1);
    set_high(pins::kDisplayReset);
    _delay_us(20);
    for (const uint8_t& byte : kSetUp) command(from_flash(byte));
}

bool is_ready() { return true; }

void send(const mono::Page& page) {
    command(kSetPage + page.top / mono::kPageHeight);
    command(kSetColumnLow + MENAGERIE_FIRST_COLUMN);
    command(kSetColumnHigh);
    set_high(pins::kDisplayData);
    const uint8_t* next = page.columns;
    uint8_t left = mono::kWidth;
    do {
        const uint8_t column = *next++;  // fetched while the last byte is still going out
        loop_until_bit_is_set(SPSR, SPIF);
        SPDR = column;
    } while (--left != 0);
    loop_until_bit_is_set(SPSR, SPIF);
    set_low(pins::kDisplayData);
}

void set_on(bool on) { command(kOff + on); }

}  // namespace display
}  // namespace menagerie
