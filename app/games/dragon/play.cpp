#include "app/games/dragon/play.hpp"

#include "app/arena/hud.hpp"
#include "app/games/dragon/relics.hpp"
#include "app/gfx/text.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

constexpr Hint kSteerHint{8};
constexpr Hint kSummonHint{9};
constexpr Hint kChargeHint{24};
constexpr Hint kPairHint{25};
constexpr uint64_t kSettledInTicks = 12'000;

void draw_ranks(const dragon::Ranks& ranks, Rect place) {
    constexpr int kKinds = count_of<dragon::Boon>();
    for (int kind = 0; kind < kKinds; ++kind) {
        const auto boon = static_cast<dragon::Boon>(kind);
        const Rect cell = place.cell(kind, kKinds, 1, 0);
        sprite(sprite_of(boon), cell.at({0.5F, 0.24F}), {.scale = 0.3F});
        text(std::to_string(rank_in(ranks, boon)), cell.at({0.5F, 0.76F}), kSmallCentred);
    }
}

void draw_hud(const AnyWorld& world, Rect inside) {
    const dragon::World& game = world.dragon;
    draw_counter(inside.cut_right(46), "Score", std::to_string(game.score));
    draw_counter(inside.cut_right(46), "Wave", std::to_string(game.wave));
    if (has_rules<2>(game))
        draw_ranks(game.ranks, inside.cut_right(inside.width() > 300 ? 84 : 60));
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
            has_rules<2>(world.dragon) ? "dragon/relic-healing" : "dragon/relic"};
}

// It begins as soon as a champion has come, since a wind-up is too short to read in.
void offer_charge_hint(Hints& hints, const dragon::World& game) {
    const auto is_living_champion = [&](const dragon::Monster& monster) {
        return lives(monster) && is_champion(game, monster);
    };
    if (std::none_of(std::begin(game.monsters), std::end(game.monsters), is_living_champion))
        return;
    const std::string when = "When the boar marks a red lane, ";
    const std::string aside = ", even in a fight, to lead the dragon out of it.";
    hints.offer(kChargeHint, when + "drag the stick" + aside, when + "use the arrow keys" + aside,
                when + "use the stick" + aside);
}

}  // namespace

const ArenaPlay kDragonPlay{draw_hud, ending_of, "summon"};

void offer_dragon_hints(App& app, const Session& session) {
    Hints& hints = app.hints();
    const dragon::World& game = session.world().dragon;
    offer_charge_hint(hints, game);
    if (game.owner.state != dragon::OwnerState::Move) return;
    const bool is_quest = has_rules<2>(game);
    const std::string to_relic = is_quest
                                     ? " to lead the cleric to a relic. The other one vanishes."
                                     : " to lead the cleric to the gem.";
    if (!is_quest || game.relics.state == dragon::RelicsState::Offered) {
        hints.offer(is_quest ? kPairHint : kSteerHint, "Drag the stick" + to_relic,
                    "Use the arrow keys" + to_relic, "Use the stick" + to_relic);
    }
    if (session.tick() < kSettledInTicks) return;
    const std::string summons = " summons a monster. Each one beaten scores.";
    hints.offer(kSummonHint, "Too quiet? The round button" + summons, "Too quiet? Space" + summons,
                "Too quiet? The A button" + summons);
}

}  // namespace menagerie::app
