#include "app/recording/bot.hpp"

#include <algorithm>
#include <cstdlib>

namespace menagerie::host {
namespace {

constexpr unsigned kFirstPauseTicks = 1000;
constexpr unsigned kLeastPauseTicks = 500;
constexpr uint16_t kPauseSpreadTicks = 4000;

// Every few seconds it gives another action, and walks another way.
class RandomBot final : public Bot {
  public:
    explicit RandomBot(uint32_t seed) { seed_random(random_, ~seed); }

    Input decide(const AnyWorld& world) override {
        if (--pause_ticks_ != 0) return {buttons_, Action::None};
        pause_ticks_ = kLeastPauseTicks + draw_below(random_, kPauseSpreadTicks);
        if (catalog(world.game).is_steered)
            buttons_ = static_cast<uint8_t>(draw_below(random_, 1U << count_of<Button>()));
        const std::vector<ActionInfo> actions = actions_of(world);
        if (actions.empty()) return {buttons_, Action::None};
        return {buttons_,
                actions[draw_below(random_, static_cast<uint16_t>(actions.size()))].action};
    }

  private:
    Random random_{};
    unsigned pause_ticks_ = kFirstPauseTicks;
    uint8_t buttons_ = 0;
};

}  // namespace

uint8_t buttons_for(Heading heading) {
    const Signs signs = signs_of(heading);
    return (signs.x < 0 ? bit_of(Button::Left) : 0) | (signs.x > 0 ? bit_of(Button::Right) : 0) |
           (signs.y < 0 ? bit_of(Button::Up) : 0) | (signs.y > 0 ? bit_of(Button::Down) : 0);
}

int distance_from_line(const Point& at, const Point& through, Course course) {
    const int across = course.across - kNoStride;
    const int down = course.down - kNoStride;
    const int area = (pixel_of(at.x) - pixel_of(through.x)) * down -
                     (pixel_of(at.y) - pixel_of(through.y)) * across;
    const int length = distance_between(kNoStride, kNoStride, course.across, course.down);
    return std::abs(area) / std::max(length, 1);
}

Player player_of(GameId game) {
    for (const Player& player : listed_players()) {
        if (player.game == game) return player;
    }
    return {game};
}

std::unique_ptr<Bot> make_bot(GameId game, uint32_t seed) {
    const auto make = player_of(game).make_bot;
    return make != nullptr ? make(seed) : std::make_unique<RandomBot>(seed);
}

Recording let_bot_play(const Setup& setup) {
    constexpr uint64_t kHourTicks = 3'600'000;
    const auto bot = make_bot(setup.game, setup.seed);
    Recorder recorder(recording_from(setup));
    AnyWorld world = first_world(recorder.recording());
    const auto has_seen_all = player_of(setup.game).has_seen_all;
    Sink quiet;
    while (!is_finished(world) && !(has_seen_all != nullptr && has_seen_all(world)) &&
           recorder.recording().end < kHourTicks) {
        const Input input = bot->decide(world);
        step(world, input, quiet);
        recorder.played(input);
    }
    return recorder.recording();
}

}  // namespace menagerie::host
