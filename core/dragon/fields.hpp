// The field list of Cleric and Dragon. The names are public, and the order is that of saves.
#pragma once

#include "core/base/field_list.hpp"
#include "core/dragon/world.hpp"

namespace menagerie {
namespace dragon {

#define AT MENAGERIE_AT
// NOLINTBEGIN(bugprone-macro-parentheses): offsetof takes a bare name
#define PLACE(name, member)                                               \
    field::number(name ".x", AT(member.x), 0, pixels(kFieldWidthPixels)), \
        field::number(name ".y", AT(member.y), 0, pixels(kFieldHeightPixels))
// NOLINTEND(bugprone-macro-parentheses)
#define MONSTER(n)                                                                     \
    field::number("monster" #n ".health", AT(monsters[n].health), 0, kFullHealth),     \
        PLACE("monster" #n, monsters[n].at),                                           \
        field::flag("monster" #n ".faces_left", AT(monsters[n].faces_left)),           \
        field::number("monster" #n ".wave", AT(monsters[n].wave), 0, kLastWave),       \
        field::flag("monster" #n ".seen", AT(monsters[n].seen)),                       \
        field::number("monster" #n ".warning_timer", AT(monsters[n].warning_timer), 0, \
                      kWarningTicks),                                                  \
        field::number("monster" #n ".timer", AT(monsters[n].timer), 0, kRoamTicks)

constexpr Field kAllFields[] = {
    field::machine("monster0.state", AT(monsters[0].state), &kMonsterTable, 0)
        .until(1, MonsterState::Die),
    field::machine("monster1.state", AT(monsters[1].state), &kMonsterTable, 1)
        .until(1, MonsterState::Die),
    field::machine("monster2.state", AT(monsters[2].state), &kMonsterTable, 2)
        .until(1, MonsterState::Die),
    field::machine("monster3.state", AT(monsters[3].state), &kMonsterTable, 3)
        .until(1, MonsterState::Die),
    field::machine("owner.state", AT(owner.state), &kOwnerTable),
    field::machine("dragon.state", AT(dragon.state), &kDragonTable),
    field::machine("game.state", AT(game), &kGameTable),
    field::number("score", AT(score), 0, kWordMax),
    field::number("owner.health", AT(owner.health), 0, kFullHealth),
    PLACE("owner", owner.at),
    field::flag("owner.faces_left", AT(owner.faces_left)),
    field::named("owner.heading", AT(owner.heading)),
    field::flag("owner.sees_monster", AT(owner.sees_monster)),
    field::number("owner.foe", AT(owner.foe), 0, kMonsterCount - 1),
    field::flag("owner.asked_for_food", AT(owner.asked_for_food)),
    field::named("owner.outbox", AT(owner.outbox), index_of(Message::Hungry)),
    field::number("owner.timer", AT(owner.timer), 0, kObeyTicks),
    field::number("dragon.health", AT(dragon.health), 0, kFullHealth),
    field::number("dragon.hunger", AT(dragon.hunger), 0, kFullHunger),
    PLACE("dragon", dragon.at),
    field::flag("dragon.faces_left", AT(dragon.faces_left)),
    field::flag("dragon.walking", AT(dragon.walking)),
    field::flag("dragon.alerted", AT(dragon.alerted)),
    field::named("dragon.outbox", AT(dragon.outbox)),
    field::number("dragon.hunger_timer", AT(dragon.hunger_timer), 0, kHungerPeriodTicks),
    field::number("dragon.breath_timer", AT(dragon.breath_timer), 0, kBreathPeriodTicks),
    MONSTER(0),
    MONSTER(1),
    MONSTER(2),
    MONSTER(3),
    PLACE("relic", relic),
    field::number("wave", AT(wave), 0, kLastWave),
    field::number("arrivals", AT(arrivals), 0, kMonsterCount),
    field::number("arrival_timer", AT(arrival_timer), 0, kArrivalPeriodTicks),
    field::number("wave_timer", AT(wave_timer), 0, kWavePeriodTicks),
    field::named("bubble", AT(bubble)),
    field::number("bubble_timer", AT(bubble_timer), 0, kBubbleTicks),
    MENAGERIE_BASIC_FIELDS,
    field::machine("relics.state", AT(relics.state), &kRelicsTable).since(2),
    field::number("relic2.x", AT(relics.second.x), 0, pixels(kFieldWidthPixels)).since(2),
    field::number("relic2.y", AT(relics.second.y), 0, pixels(kFieldHeightPixels)).since(2),
    field::named("relics.first_boon", AT(relics.first_boon)).since(2),
    field::named("relics.taken", AT(relics.taken)).since(2),
    field::number("relics.timer", AT(relics.timer), 0, kRelicPauseTicks).since(2),
    field::number("rank.healing", AT(ranks.healing), 0, kTopRank).since(2),
    field::number("rank.fire", AT(ranks.fire), 0, kTopRank).since(2),
    field::number("rank.hide", AT(ranks.hide), 0, kTopRank).since(2),
    field::flag("monster0.champion", AT(monsters[0].champion)).since(2),
    field::flag("monster1.champion", AT(monsters[1].champion)).since(2),
    field::flag("monster2.champion", AT(monsters[2].champion)).since(2),
    field::flag("monster3.champion", AT(monsters[3].champion)).since(2),
    field::flag("champion.due", AT(champion.due)).since(2),
    field::number("champion.across", AT(champion.course.across), 0, kByteMax).since(2),
    field::number("champion.down", AT(champion.course.down), 0, kByteMax).since(2),
    field::number("champion.timer", AT(champion.timer), 0, kChargePauseTicks).since(2),
};
#undef MONSTER
#undef PLACE
#undef AT

// Programs that were written for release 1.0 go through this list, and their worlds have version 1.
constexpr auto kFirstFields = first_fields<count_first_fields(kAllFields)>(kAllFields);
static constexpr const auto& kFields = kFirstFields.of;

}  // namespace dragon
}  // namespace menagerie
