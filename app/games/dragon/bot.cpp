#include "app/recording/bot.hpp"

namespace menagerie::host {
namespace {

// Walks the owner from relic to relic.
class DragonBot final : public Bot {
  public:
    Input decide(const AnyWorld& world) override {
        const dragon::World& game = world.dragon;
        if (ticks_++ % kReactionTicks == 0) {
            const bool may_steer = game.owner.state == dragon::OwnerState::Move;
            buttons_ = may_steer ? buttons_for(heading_to(game.owner.at, game.relic)) : 0;
        }
        return {buttons_, Action::None};
    }

  private:
    static constexpr unsigned kReactionTicks = 200;
    unsigned ticks_ = 0;
    uint8_t buttons_ = 0;
};

void hurt_or_starve(const Meddling& game) {
    if (!one_in(game.random, 8)) return;
    const bool starves = one_in(game.random, 2);
    const uint32_t value = draw_below(game.random, 60);
    game.set(starves ? "dragon.hunger" : "dragon.health", starves ? 40 + value : value);
}

}  // namespace

Player dragon_player() {
    return {
        .game = GameId::Dragon,
        .make_bot = [](uint32_t) -> std::unique_ptr<Bot> { return std::make_unique<DragonBot>(); },
        .jump_ahead = hurt_or_starve};
}

}  // namespace menagerie::host
