// The ports, and what hangs on them: the buttons, the tick pin and the display's wires.
#include "native/board/peripherals.hpp"

namespace menagerie::board {
namespace {

constexpr uint8_t kSpiMasterMode0 = 0x50;
constexpr uint8_t kSpiRateBits = 3;

// The register of the pin's port that matches `of_a` in port A: DdrA gives DdrB for a pin of port
// B.
Register in_port_of(Pin pin, Register of_a) {
    return static_cast<Register>(static_cast<int>(of_a) + 3 * (pin.port - 'A'));
}

}  // namespace

bool Peripherals::is_output(Pin pin) const {
    return has_bit(at(in_port_of(pin, Register::DdrA)), pin.bit);
}

bool Peripherals::is_set(Pin pin) const {
    return has_bit(at(in_port_of(pin, Register::PortA)), pin.bit);
}

uint8_t Peripherals::read_pins(Register which) const {
    uint8_t levels = 0xFF;
    bool has_buttons = false;
    for (unsigned button = 0; button < model_.buttons.size(); ++button) {
        const Pin pin = model_.buttons[button];
        if (in_port_of(pin, Register::PinA) != which) continue;
        require(is_set(pin), "the buttons were read without their pull-ups");
        has_buttons = true;
        if (has_bit(buttons, button)) levels &= ~(1U << pin.bit);
    }
    require(has_buttons, "a port was read that has no button");
    return levels;
}

void Peripherals::drive_pins(Cycles now) {
    for (const Pin pin : model_.buttons) require(!is_output(pin), "a button's pin is an output");
    if (is_set(model_.tick) != tick_pin_) {
        tick_pin_ = !tick_pin_;
        if (on_tick_pin) on_tick_pin(tick_pin_);
    }
    update_piezo(now);
    if (const auto& i2c = model_.i2c) {
        require(!is_set(i2c->data) && !is_set(i2c->clock), "I2C: the chip lifts a line to 5 V");
        if (is_output(i2c->clock)) twi.pulse_clock();
    }
    if (const auto& spi = model_.spi) {
        const std::array pins{drives(spi->reset, false), drives(spi->data, true),
                              drives(spi->select, false)};
        const bool shifting = spi_done_at_ != kNever && now < spi_done_at_;
        require(!shifting || pins == display_pins_,
                "display: D/C or CS changed in the middle of a byte");
        display_pins_ = pins;
        display.set_reset_pin(!drives(spi->reset, false), now);
    }
}

void Peripherals::start_spi(uint8_t byte, Cycles now) {
    constexpr std::array<Cycles, 4> kDividers{4, 16, 64, 128};
    if (!model_.spi) throw Fault("SPI: this board has nothing on that bus");
    const SpiWiring& spi = *model_.spi;
    const uint8_t control = at(Register::SpiControl);
    require((control & ~kSpiRateBits) == kSpiMasterMode0, "SPI: not a master in mode 0");
    for (const Pin pin : {spi.reset, spi.data, spi.select, spi.bus[0], spi.bus[1], spi.bus[2]})
        require(is_output(pin), "SPI: one of the display's pins is not an output");
    require(spi_done_at_ == kNever || now >= spi_done_at_, "SPI: write collision");
    spi_done_at_ =
        now + 1 + 8 * (kDividers[control & kSpiRateBits] >> (at(Register::SpiStatus) & 1));
    if (!is_set(spi.select)) display.receive(byte, is_set(spi.data), now);
}

}  // namespace menagerie::board
