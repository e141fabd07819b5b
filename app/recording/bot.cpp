#include "app/recording/bot.hpp"

#include "app/games/pirate/bot.hpp"

namespace menagerie::host {
namespace {

// An attentive keeper: meets needs first, corrects mischief, and otherwise keeps her company.
class PetBot final : public Bot {
  public:
    explicit PetBot(uint32_t seed) { seed_random(random_, ~seed); }

    Input decide(const AnyWorld& world) override {
        if (--pause_ticks_ != 0) return {};
        pause_ticks_ = 1500 + draw_below(random_, 4000);
        return {0, choose(world.pet)};
    }

  private:
    Action choose(const pet::World& eva) {
        using namespace pet;
        if (eva.life == Life::Fainted || eva.sickness == Sickness::Sick) return Action::Medicine;
        if (is_urgent(eva)) return Action::Toilet;
        if (eva.hunger != Hunger::Full) return Action::Feed;
        if (eva.toilet == Toilet::Messy) return Action::Clean;
        if (eva.mood == Mood::Naughty) return Action::Spank;
        if (eva.mood == Mood::Excited) return Action::None;
        return draw_below(random_, 2) == 0 ? Action::Play : Action::Tickle;
    }

    Random random_{};
    unsigned pause_ticks_ = 2000;
};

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

}  // namespace

uint8_t buttons_for(Heading heading) {
    const Signs signs = signs_of(heading);
    return (signs.x < 0 ? bit_of(Button::Left) : 0) | (signs.x > 0 ? bit_of(Button::Right) : 0) |
           (signs.y < 0 ? bit_of(Button::Up) : 0) | (signs.y > 0 ? bit_of(Button::Down) : 0);
}

std::unique_ptr<Bot> make_bot(GameId game, uint32_t seed) {
    if (game == GameId::Pet) return std::make_unique<PetBot>(seed);
    if (game == GameId::Dragon) return std::make_unique<DragonBot>();
    return std::make_unique<PirateBot>();
}

Recording let_bot_play(const Setup& setup) {
    constexpr uint64_t kHour = 3'600'000;
    const auto bot = make_bot(setup.game, setup.seed);
    Recorder recorder(recording_from(setup));
    AnyWorld world = first_world(recorder.recording());
    const auto is_grown = [&] {
        return world.game == GameId::Pet && world.pet.growth == pet::Growth::Adult;
    };
    Sink quiet;
    while (!is_finished(world) && !is_grown() && recorder.recording().end < kHour) {
        const Input input = bot->decide(world);
        step(world, input, quiet);
        recorder.played(input);
    }
    return recorder.recording();
}

}  // namespace menagerie::host
