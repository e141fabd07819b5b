#include "app/games/dragon/play.hpp"

#include "app/arena/hud.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

constexpr Hint kSteerHint{8};
constexpr Hint kSummonHint{9};
constexpr uint64_t kSettledInTicks = 12'000;

void draw_hud(const AnyWorld& world, Rect inside) {
    const dragon::World& game = world.dragon;
    draw_counter(inside.cut_right(46), "Score", std::to_string(game.score));
    draw_counter(inside.cut_right(46), "Wave", std::to_string(game.wave));
    draw_gauge(inside.cell(0, 3, 1, 0), "Cleric", game.owner.health, dragon::kFullHealth,
               health_colour(game.owner.health));
    draw_gauge(inside.cell(1, 3, 1, 0), "Dragon", game.dragon.health, dragon::kFullHealth,
               health_colour(game.dragon.health));
    draw_gauge(inside.cell(2, 3, 1, 0), "Hunger", game.dragon.hunger, dragon::kFullHunger, kGold);
}

Ending ending_of(const AnyWorld& world) {
    return {"The adventure is over",
            "Score " + std::to_string(world.dragon.score) + ", and they reached wave " +
                std::to_string(world.dragon.wave) + '.',
            "dragon/relic"};
}

}  // namespace

const ArenaPlay kDragonPlay{draw_hud, ending_of, "summon"};

void offer_dragon_hints(App& app, const Session& session) {
    Hints& hints = app.hints();
    if (session.world().dragon.owner.state != dragon::OwnerState::Move) return;
    const std::string to_gem = " to lead the cleric to the gem.";
    hints.offer(kSteerHint, "Drag the stick" + to_gem, "Use the arrow keys" + to_gem,
                "Use the stick" + to_gem);
    if (session.tick() < kSettledInTicks) return;
    const std::string summons = " summons a monster. Each one beaten scores.";
    hints.offer(kSummonHint, "Too quiet? The round button" + summons, "Too quiet? Space" + summons,
                "Too quiet? The A button" + summons);
}

}  // namespace menagerie::app
