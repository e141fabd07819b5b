// Every number in Pirate and Ghosts. Distances are pixels of the chip's screen. A `Stride` is
// 256ths of a pixel in each tick, and a `Speed` is pixels a second (see whose_turn()).
#pragma once

#include "core/base/constants.hpp"
#include "core/base/geometry.hpp"

namespace menagerie {
namespace pirate {

constexpr uint8_t kFullHealth = 100;
constexpr uint8_t kGhostCount = kTurns;
constexpr uint8_t kKillsToOpenDoor = 20;

// The deck ends at a wall. Only the pirate goes further, through the doorway.
constexpr uint8_t kDeckWidthPixels = 88;
constexpr uint8_t kFieldWidthPixels = 100;
constexpr uint8_t kTreasurePixels = 98;
constexpr uint8_t kDoorMiddlePixels = 26;
constexpr uint8_t kDoorHalfHeightPixels = 6;
constexpr Point kHealingArea{pixels(12), pixels(42)};
constexpr uint8_t kHealingRadiusPixels = 10;
constexpr uint8_t kBesideShelterPixels = 17;

// The pirate.
constexpr Point kPirateStart{pixels(44), pixels(24)};
constexpr uint8_t kWalkStride = 10;
constexpr uint16_t kStruckTicks = 300;

// The bullet.
constexpr uint8_t kBulletStride = 24;
constexpr uint8_t kBulletReachPixels = 6;
constexpr uint8_t kBulletDamage = 15;
constexpr uint16_t kExplosionTicks = 280;

// Ghosts.
constexpr uint8_t kWanderSpeed = 11;
constexpr uint8_t kShySpeed = 30;
constexpr uint8_t kShyPixels = 13;
constexpr uint8_t kChaseSpeed = 19;
constexpr uint8_t kDodgeSpeed = 26;
constexpr uint16_t kDodgeTicks = 400;
constexpr uint16_t kWanderTicks = 1500;
constexpr uint8_t kContactPixels = 7;
constexpr uint8_t kContactDamage = 7;
constexpr uint16_t kContactPeriodTicks = 600;
constexpr uint16_t kMendPeriodTicks = 280;  // no slower than the gun, so shelter wins nothing
constexpr uint16_t kVanishTicks = 600;
static_assert(kMendPeriodTicks <= kExplosionTicks, "P6");

// The spawner.
constexpr uint16_t kSpawnPeriodTicks = 250;
constexpr uint8_t kSpawnClearancePixels = 24;

// The protector.
constexpr Point kProtectorPost{pixels(89), pixels(kDoorMiddlePixels)};
constexpr uint8_t kProtectorPixels = 8;
constexpr uint8_t kAsidePixels = 11;
constexpr uint8_t kAsideStride = 6;
constexpr uint8_t kHealBelow = 50;
constexpr uint16_t kHealPeriodTicks = 80;

// All of the above, for reasons to quote and for the link's handshake.
#define TUNED MENAGERIE_CONSTANT
// clang-format off
constexpr TunedConstant kConstants[] = {
    TUNED(kFullHealth), TUNED(kGhostCount), TUNED(kKillsToOpenDoor), TUNED(kDeckWidthPixels),
    TUNED(kFieldWidthPixels), TUNED(kTreasurePixels), TUNED(kDoorMiddlePixels),
    TUNED(kDoorHalfHeightPixels), TUNED(kHealingArea), TUNED(kHealingRadiusPixels),
    TUNED(kBesideShelterPixels), TUNED(kPirateStart), TUNED(kWalkStride), TUNED(kStruckTicks),
    TUNED(kBulletStride), TUNED(kBulletReachPixels), TUNED(kBulletDamage), TUNED(kExplosionTicks),
    TUNED(kWanderSpeed), TUNED(kShySpeed), TUNED(kShyPixels), TUNED(kChaseSpeed),
    TUNED(kDodgeSpeed), TUNED(kDodgeTicks), TUNED(kWanderTicks), TUNED(kContactPixels),
    TUNED(kContactDamage), TUNED(kContactPeriodTicks), TUNED(kMendPeriodTicks),
    TUNED(kVanishTicks), TUNED(kSpawnPeriodTicks), TUNED(kSpawnClearancePixels),
    TUNED(kProtectorPost), TUNED(kProtectorPixels), TUNED(kAsidePixels), TUNED(kAsideStride),
    TUNED(kHealBelow), TUNED(kHealPeriodTicks),
};
// clang-format on
#undef TUNED

}  // namespace pirate
}  // namespace menagerie
