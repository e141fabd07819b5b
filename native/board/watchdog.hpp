// The watchdog, and the register that tells a program what reset it.
#pragma once

#include "native/board/models.hpp"

namespace menagerie::board {

// As the bits of MCUSR.
enum class Reset : uint8_t { PowerOn = 1, Pin = 2, Watchdog = 8 };

class Watchdog {
  public:
    explicit Watchdog(const Model& model) : model_(model) {}

    void reset(Reset cause, Cycles now);
    void set_control(uint8_t value, Cycles now);
    void feed(Cycles now);
    Cycles bites_at() const { return bites_at_; }

    uint8_t causes() const { return causes_; }
    void keep_causes(uint8_t kept) { causes_ &= kept; }

  private:
    // Except on the ATmega32, the watchdog stays on after it has reset the chip, until the program
    // clears that cause.
    bool is_forced_on() const;

    const Model& model_;
    uint8_t control_ = 0;
    uint8_t causes_ = 0;
    Cycles unlocked_until_ = 0;
    Cycles bites_at_ = kNever;
};

}  // namespace menagerie::board
