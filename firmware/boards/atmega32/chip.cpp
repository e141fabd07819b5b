#include "firmware/drivers/chip.hpp"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/wdt.h>

#include "core/base/flash.hpp"
#include "firmware/slot.hpp"

namespace menagerie {
namespace chip {
namespace {

// flash.sh writes this to the start of the EEPROM. Then come the oscillator's calibration and its
// complement, so that another program's bytes never detune the clock.
constexpr uint8_t kCalibrationTag = 0xCA;
static_assert(storage::kFirstSlotAt >= 3 && storage::kEndOfSlots <= E2END + 1,
              "the slots must lie between the calibration and the end of the EEPROM");
constexpr uint8_t kOpenPin = 7;  // PA7

}  // namespace

void start() {
    WDTCR = _BV(WDE) | _BV(WDP2) | _BV(WDP1);  // about a second
    // A write may outlast a reset.
    while (eeprom_is_busy()) {
    }
    // A reset loads the factory's calibration for 1 MHz, whatever the fuses choose.
    const uint8_t calibration = read_eeprom(1);
    if (read_eeprom(0) == kCalibrationTag && (calibration ^ read_eeprom(2)) == 0xFF) {
        OSCCAL = calibration;
    }
    ACSR = _BV(ACD);  // the comparator draws current even in Idle
    PORTC = 0xFF;     // and so do floating pins
    DDRD = _BV(PD5) | _BV(PD7);
}

void feed_watchdog() { wdt_reset(); }

uint16_t noise() {
    ADMUX = _BV(REFS0) | kOpenPin;
    uint16_t sum = 0;
    for (uint8_t left = 64; left != 0; --left) {
        ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2);  // too fast to be accurate, on purpose
        loop_until_bit_is_clear(ADCSRA, ADSC);
        sum = 3 * sum + ADC;
    }
    ADCSRA = 0;
    return sum;
}

void sound_piezo(uint16_t half_period_us) {
    TCCR1B = 0;
    TCCR1A = 0;  // gives PD5 back to PORTD, which holds it low
    if (half_period_us == 0) return;
    TCNT1 = 0;
    OCR1A = half_period_us - 1;
    TCCR1A = _BV(COM1A0);             // toggle OC1A
    TCCR1B = _BV(WGM12) | _BV(CS11);  // CTC, counting microseconds
}

bool eeprom_is_busy() { return bit_is_set(EECR, EEWE); }

MENAGERIE_ONE_COPY uint8_t read_eeprom(uint16_t address) {
    EEAR = address;
    EECR |= _BV(EERE);
    return EEDR;
}

void update_eeprom(uint16_t address, uint8_t value) {
    if (read_eeprom(address) == value) return;
    EEDR = value;
    cli();  // EEWE must follow EEMWE within four cycles
    EECR |= _BV(EEMWE);
    EECR |= _BV(EEWE);
    sei();
}

void raise_tick_pin() { PORTD |= _BV(PD7); }
void lower_tick_pin() { PORTD &= ~_BV(PD7); }

}  // namespace chip
}  // namespace menagerie
