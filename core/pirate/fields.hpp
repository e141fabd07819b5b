// The field list of Pirate and Ghosts. The names are public, and the order is that of saves.
#pragma once

#include "core/base/field_list.hpp"
#include "core/pirate/world.hpp"

namespace menagerie {
namespace pirate {

constexpr uint16_t healing_area_x(const World& /*world*/) { return kHealingArea.x; }
constexpr uint16_t healing_area_y(const World& /*world*/) { return kHealingArea.y; }

#define AT MENAGERIE_AT
// NOLINTBEGIN(bugprone-macro-parentheses): offsetof takes a bare name
#define PLACE(name, member, width_pixels)                            \
    field::number(name ".x", AT(member.x), 0, pixels(width_pixels)), \
        field::number(name ".y", AT(member.y), 0, pixels(kFieldHeightPixels))
// NOLINTEND(bugprone-macro-parentheses)
#define GHOST(n)                                                                 \
    field::number("ghost" #n ".health", AT(ghosts[n].health), 0, kFullHealth),   \
        PLACE("ghost" #n, ghosts[n].at, kDeckWidthPixels),                       \
        field::named("ghost" #n ".heading", AT(ghosts[n].heading)),              \
        field::flag("ghost" #n ".hit", AT(ghosts[n].hit)),                       \
        field::flag("ghost" #n ".mending", AT(ghosts[n].mending)),               \
        field::number("ghost" #n ".timer", AT(ghosts[n].timer), 0, kLurkTicks)   \
            .until(1, kWanderTicks),                                             \
        field::number("ghost" #n ".strike_timer", AT(ghosts[n].strike_timer), 0, \
                      kContactPeriodTicks)
#define LEARNT(n)                                                                 \
    field::flag("ghost" #n ".has_fled", AT(ghosts[n].has_fled)).since(2),         \
        field::flag("ghost" #n ".has_called", AT(ghosts[n].has_called)).since(2), \
        field::flag("ghost" #n ".heard", AT(ghosts[n].heard)).since(2)

constexpr Field kAllFields[] = {
    field::machine("bullet.state", AT(bullet.state), &kBulletTable),
    field::machine("spawner.state", AT(spawner.state), &kSpawnerTable),
    field::machine("ghost0.state", AT(ghosts[0].state), &kGhostTable, 0)
        .until(1, GhostState::Destroyed),
    field::machine("ghost1.state", AT(ghosts[1].state), &kGhostTable, 1)
        .until(1, GhostState::Destroyed),
    field::machine("ghost2.state", AT(ghosts[2].state), &kGhostTable, 2)
        .until(1, GhostState::Destroyed),
    field::machine("ghost3.state", AT(ghosts[3].state), &kGhostTable, 3)
        .until(1, GhostState::Destroyed),
    field::machine("pirate.state", AT(pirate.state), &kPirateTable),
    field::machine("protector.state", AT(protector.state), &kProtectorTable),
    field::machine("game.state", AT(game), &kGameTable),
    field::number("kills", AT(kills), 0, kByteMax),
    field::number("pirate.health", AT(pirate.health), 0, kFullHealth),
    PLACE("pirate", pirate.at, kFieldWidthPixels),
    field::named("pirate.facing", AT(pirate.facing), kDirections),
    field::flag("pirate.struck", AT(pirate.struck)),
    field::number("pirate.timer", AT(pirate.timer), 0, kStruckTicks),
    PLACE("bullet", bullet.at, kFieldWidthPixels),
    field::named("bullet.heading", AT(bullet.heading), kDirections),
    field::flag("bullet.at_edge", AT(bullet.at_edge)),
    field::number("bullet.timer", AT(bullet.timer), 0, kExplosionTicks),
    field::flag("spawner.calling", AT(spawner.calling)),
    field::number("spawner.timer", AT(spawner.timer), 0, kSpawnPeriodTicks),
    GHOST(0),
    GHOST(1),
    GHOST(2),
    GHOST(3),
    PLACE("protector", protector.at, kFieldWidthPixels),
    field::number("protector.timer", AT(protector.timer), 0, kHealPeriodTicks),
    field::number("seconds", AT(seconds), 0, kWordMax),
    field::number("millisecond", AT(millisecond), 0, kTicksPerSecond - 1),
    MENAGERIE_BASIC_FIELDS,
    field::machine("captain.state", AT(captain.state), &kCaptainTable).since(2),
    field::number("deck", AT(deck), 1, kCaptainDeck).since(2),
    field::number("boarding_timer", AT(boarding_timer), 0, kBoardingTicks).since(2),
    LEARNT(0),
    LEARNT(1),
    LEARNT(2),
    LEARNT(3),
    field::number("outcry.caller", AT(outcry.caller), 0, kGhostCount - 1).since(2),
    field::number("outcry.turns_left", AT(outcry.turns_left), 0, kTurns).since(2),
    field::number("captain.health", AT(captain.health), 0, kFullHealth).since(2),
    field::number("captain.x", AT(captain.at.x), 0, pixels(kDeckWidthPixels)).since(2),
    field::number("captain.y", AT(captain.at.y), 0, pixels(kFieldHeightPixels)).since(2),
    field::number("captain.across", AT(captain.course.across), 0, kByteMax).since(2),
    field::number("captain.down", AT(captain.course.down), 0, kByteMax).since(2),
    field::number("captain.dashes", AT(captain.dashes), 0, kDashes).since(2),
    field::flag("captain.has_struck", AT(captain.has_struck)).since(2),
    field::number("captain.timer", AT(captain.timer), 0, kWindedTicks).since(2),
    field::derived<World, bool, in_healing_area>("pirate.in_healing_area", FieldKind::Flag, 1),
    field::derived<World, uint16_t, healing_area_x>("healing_area.x", FieldKind::Number, kWordMax),
    field::derived<World, uint16_t, healing_area_y>("healing_area.y", FieldKind::Number, kWordMax),
};
#undef LEARNT
#undef GHOST
#undef PLACE
#undef AT

// Programs that were written for release 1.0 go through this list, and their worlds have version 1.
constexpr auto kFirstFields = first_fields<count_first_fields(kAllFields)>(kAllFields);
static constexpr const auto& kFields = kFirstFields.of;

}  // namespace pirate
}  // namespace menagerie
