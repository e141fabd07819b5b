// The dragon game's bot: it walks the owner from relic to relic, and out of a champion's line.
#pragma once

#include <optional>

#include "app/recording/bot.hpp"

namespace menagerie::host {

class DragonBot final : public Bot {
  public:
    // Without a favourite kind of relic, it keeps the quest's three ranks level.
    explicit DragonBot(std::optional<dragon::Boon> favourite = {}) : favourite_(favourite) {}
    Input decide(const AnyWorld& world) override;

  private:
    static constexpr unsigned kReactionTicks = 200;
    std::optional<dragon::Boon> favourite_;
    unsigned ticks_ = 0;
    uint8_t buttons_ = 0;
};

}  // namespace menagerie::host
