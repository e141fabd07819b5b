#include "app/recording/bot.hpp"

#include "app/recording/random_recording.hpp"

namespace menagerie::host {
namespace {

constexpr unsigned kFirstPauseTicks = 2000;
constexpr unsigned kLeastPauseTicks = 1500;
constexpr unsigned kPauseSpreadTicks = 4000;

// An attentive keeper: meets needs first, corrects mischief, and otherwise keeps her company.
// It lets her sleep, in the dark.
class PetBot final : public Bot {
  public:
    explicit PetBot(uint32_t seed) { seed_random(random_, ~seed); }

    Input decide(const AnyWorld& world) override {
        if (--pause_ticks_ != 0) return {};
        pause_ticks_ = kLeastPauseTicks + draw_below(random_, kPauseSpreadTicks);
        return {0, choose(world.pet)};
    }

  private:
    Action choose(const pet::World& eva) {
        using namespace pet;
        if (eva.life == Life::Fainted) return Action::Medicine;
        if (is_asleep(eva)) return Action::None;
        if (eva.sleep == Sleep::Drowsy && eva.lights_on) return action_of(Care::Lights);
        if (eva.sickness == Sickness::Sick) return Action::Medicine;
        if (is_urgent(eva)) return Action::Toilet;
        if (eva.hunger != Hunger::Full) return Action::Feed;
        if (eva.toilet == Toilet::Messy) return Action::Clean;
        if (eva.mood == Mood::Naughty) return Action::Spank;
        if (eva.presents != 0) return action_of(Care::Gift);
        if (eva.mood == Mood::Excited) return Action::None;
        return draw_below(random_, 2) == 0 ? Action::Play : Action::Tickle;
    }

    Random random_{};
    unsigned pause_ticks_ = kFirstPauseTicks;
};

void jump_ahead(const Meddling& eva) {
    if (one_in(eva.random, 3)) eva.set("mood.state", draw_below(eva.random, count_of<pet::Mood>()));
    hasten_a_deadline(eva);
}

}  // namespace

Player pet_player() {
    return {.game = GameId::Pet,
            .make_bot = [](uint32_t seed) -> std::unique_ptr<Bot> {
                return std::make_unique<PetBot>(seed);
            },
            .has_seen_all =
                [](const AnyWorld& world) { return world.pet.growth == pet::Growth::Adult; },
            .jump_ahead = jump_ahead};
}

}  // namespace menagerie::host
