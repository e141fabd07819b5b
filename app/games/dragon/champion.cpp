#include "app/games/dragon/champion.hpp"

#include "app/arena/marks.hpp"

namespace menagerie::app {

using namespace dragon;

Figurine as_champion(const Arena& arena, const Monster& monster, Figurine figurine) {
    constexpr float kSize = 1.2F;
    const Stage& stage = arena.stage;
    figurine.size = kSize;
    if (monster.state == MonsterState::Die) return figurine;
    figurine.height *= kSize;
    figurine.shadow = 170;
    if (monster.state == MonsterState::WindUp) {
        const float due = share_passed(monster.timer, kWindUpTicks);
        figurine.sprite = "dragon/champion-windup";
        figurine.offset = {-24 * due + (stage.options.reduced_motion ? 0 : 3 * stage.wave(11)), 0};
        figurine.label = kGold;
    } else if (monster.state == MonsterState::Charge) {
        figurine.sprite = "dragon/champion-charge";
        figurine.stretch = {1.1F, 0.95F};
        figurine.label = kAccent;
    } else if (monster.state == MonsterState::Dazed) {
        figurine.sprite = "dragon/champion-dazed";
        figurine.label = kMint;
    }
    return figurine;
}

void draw_line_of_charge(const Arena& arena) {
    const World& world = arena.world.dragon;
    const Monster* charger = charger_in(world);
    if (charger == nullptr || is_finished(arena.world)) return;
    const bool runs = charger->state == MonsterState::Charge;
    const Point end = end_of_run(charger->at, world.champion.course,
                                 runs ? charger->timer : kChargeTicks, kFieldWidthPixels);
    mark_lane(arena.stage, charger->at, end, kChargePixels,
              runs ? 1 : share_passed(charger->timer, kWindUpTicks));
    if (runs) raise_dust(arena.stage, charger->at, kPaperShade);
}

void draw_champion_effects(const Arena& arena) {
    for (const Monster& monster : arena.world.dragon.monsters) {
        if (monster.state == MonsterState::Dazed)
            draw_dizzy_stars(arena.stage, monster.at, {monster.faces_left ? -50 : 50, -75});
    }
    for (const Happening& happening : arena.happenings) {
        const uint8_t source = happening.event.source;
        if (source < kOwner && happening.moves(source) &&
            happening.event.from == index_of(MonsterState::Charge))
            arena.stage.shake(10);
    }
}

}  // namespace menagerie::app
