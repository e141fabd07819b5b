// How much each heal, breath, bolt and blow is worth. In the quest, ranks and champions change it.
#pragma once

#include "core/dragon/world.hpp"

namespace menagerie {
namespace dragon {

constexpr bool is_champion(const World& world, const Monster& monster) {
    return has_rules<2>(world) && monster.champion;
}

constexpr uint8_t heal_amount(const World& world) {
    return kHealAmount + (has_rules<2>(world) ? world.ranks.healing * kHealPerRank : 0);
}

// A champion's armour turns half of it away.
constexpr uint8_t harm_to(const World& world, const Monster& monster, uint8_t damage) {
    return is_champion(world, monster) ? damage / 2 : damage;
}

constexpr uint8_t breath_damage(const World& world, const Monster& foe) {
    return harm_to(world, foe,
                   kBreathDamage + (has_rules<2>(world) ? world.ranks.fire * kFirePerRank : 0));
}

constexpr uint8_t bolt_damage(const World& world, const Monster& foe) {
    return harm_to(world, foe, kBoltDamage);
}

// What its victim loses by a blow, or by a charge if it is in one. Only the dragon has a hide.
constexpr uint8_t blow_damage(const World& world, const Monster& monster) {
    uint8_t damage = kBlowDamage + monster.wave * kBlowDamagePerWave;
    if (!has_rules<2>(world)) return damage;
    if (monster.state == MonsterState::Charge) damage += kChargeDamage;
    const uint8_t shielded = dragon_lives(world) ? world.ranks.hide * kHide256thsPerRank : 0;
    return damage - pixel_of(damage * shielded);
}

}  // namespace dragon
}  // namespace menagerie
