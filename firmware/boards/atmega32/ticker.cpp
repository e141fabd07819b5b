#include "firmware/drivers/ticker.hpp"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

namespace menagerie {
namespace ticker {
namespace {

constexpr uint8_t kCountsPerTick = F_CPU / 64 / 1000;
constexpr uint8_t kButtonPins = 0x1F;  // PA0 to PA4, in the order of Button
// A change counts at once, and the contacts then get this long to settle.
constexpr uint8_t kSettleTicks = 16;

// Each has one writer and is one byte wide, so neither side needs to lock the other out.
volatile uint8_t ticks_due;
uint8_t ticks_taken;
volatile uint8_t held;
uint8_t settling;

}  // namespace

void start() {
    PORTA = kButtonPins;  // pull-ups
    OCR0 = kCountsPerTick - 1;
    TCCR0 = _BV(WGM01) | _BV(CS01) | _BV(CS00);
    TIMSK = _BV(OCIE0);
    MCUCR = _BV(SE);  // the mode is Idle, in which the timers and the UART run on
    sei();
}

bool take_tick() {
    if (ticks_taken == ticks_due) return false;
    ++ticks_taken;
    return true;
}

uint8_t buttons() { return held; }

void sleep() {
    cli();
    if (ticks_taken == ticks_due) {
        sei();  // takes effect after the next instruction, so no tick can slip in between
        sleep_cpu();
    }
    sei();
}

ISR(TIMER0_COMP_vect) {
    ++ticks_due;
    if (settling != 0) {
        --settling;
        return;
    }
    const uint8_t pressed = ~PINA & kButtonPins;
    if (pressed != held) settling = kSettleTicks;
    held = pressed;
}

}  // namespace ticker
}  // namespace menagerie
