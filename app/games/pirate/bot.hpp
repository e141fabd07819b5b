// A pirate who plays as a practised person does: one ghost at a time, lining up each shot, keeping
// clear of chasers, and running for the healing area when hurt.
#pragma once

#include "app/recording/bot.hpp"

namespace menagerie::host {

class PirateBot final : public Bot {
  public:
    // It looks at the game this often, and holds its buttons in between.
    explicit PirateBot(unsigned reaction_ticks = 120) : reaction_ticks_(reaction_ticks) {}

    Input decide(const AnyWorld& world) override;

  private:
    unsigned reaction_ticks_;
    unsigned ticks_ = 0;
    unsigned last_shot_ = 0;
    uint8_t buttons_ = 0;
};

}  // namespace menagerie::host
