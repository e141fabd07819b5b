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

// The voyage. Each deck keeps what the ghosts learnt on those before it.
constexpr uint8_t kAmbushDeck = 2;
constexpr uint8_t kFleeDeck = 3;
constexpr uint8_t kCallDeck = 4;
constexpr uint8_t kCaptainDeck = 5;  // the last
constexpr uint8_t kLaterDeckKills = 8;
constexpr uint8_t kCaptainDeckKills = 3;   // before he comes
constexpr uint16_t kBoardingTicks = 2200;  // from the stairs to the first ghost
// Each of these is added to a chasing ghost's once for every deck that has been left behind.
constexpr uint8_t kChaseSpeedPerDeck = 1;
constexpr uint8_t kContactDamagePerDeck = 4;

// What its ghosts learn.
constexpr uint16_t kLurkTicks = 6000;
constexpr uint8_t kAmbushPixels = 22;
constexpr uint8_t kHidePixels = 28;  // it hides only when the pirate is further than this
constexpr uint16_t kPounceTicks = 500;
constexpr uint8_t kPounceSpeed = 48;
constexpr uint8_t kFleeBelow = 45;
constexpr uint16_t kFleeTicks = 1000;
constexpr uint8_t kFleeSpeed = 34;
constexpr uint16_t kBandageTicks = 700;
constexpr uint16_t kCallTicks = 900;
constexpr uint16_t kRallyTicks = 2000;
constexpr uint8_t kRallySpeed = 24;
constexpr uint8_t kRallyPixels = 14;

// Its captain.
constexpr uint8_t kCaptainTurn = 0;
constexpr uint8_t kEntrancePixels = 12;  // from the corner in which he appears
constexpr uint8_t kCaptainPixels = 8;    // the bullet's reach, for one so big
constexpr uint8_t kCaptainWound = 7;
constexpr uint16_t kStalkTicks = 1600;
constexpr uint8_t kStalkSpeed = 16;
constexpr uint8_t kStalkPixels = 10;  // he comes no nearer
constexpr uint16_t kAimTicks = 850;
constexpr uint8_t kDashes = 2;
constexpr uint16_t kDashTicks = 480;
constexpr uint8_t kDashSpeed = 104;
constexpr uint8_t kDashPixels = 8;  // he hits whoever is this near his line
constexpr uint8_t kDashDamage = 22;
constexpr uint16_t kSwellTicks = 1200;
constexpr uint16_t kBlastTicks = 250;
constexpr uint8_t kBlastPixels = 22;
constexpr uint8_t kBlastDamage = 24;
constexpr uint16_t kWindedTicks = 3000;
constexpr uint16_t kSinkTicks = 1500;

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
    TUNED(kAmbushDeck).since(2), TUNED(kFleeDeck).since(2), TUNED(kCallDeck).since(2),
    TUNED(kCaptainDeck).since(2), TUNED(kLaterDeckKills).since(2),
    TUNED(kCaptainDeckKills).since(2), TUNED(kBoardingTicks).since(2),
    TUNED(kChaseSpeedPerDeck).since(2), TUNED(kContactDamagePerDeck).since(2),
    TUNED(kLurkTicks).since(2),
    TUNED(kAmbushPixels).since(2), TUNED(kHidePixels).since(2), TUNED(kPounceTicks).since(2),
    TUNED(kPounceSpeed).since(2), TUNED(kFleeBelow).since(2), TUNED(kFleeTicks).since(2),
    TUNED(kFleeSpeed).since(2), TUNED(kBandageTicks).since(2), TUNED(kCallTicks).since(2),
    TUNED(kRallyTicks).since(2), TUNED(kRallySpeed).since(2), TUNED(kRallyPixels).since(2),
    TUNED(kCaptainTurn).since(2), TUNED(kEntrancePixels).since(2), TUNED(kCaptainPixels).since(2),
    TUNED(kCaptainWound).since(2), TUNED(kStalkTicks).since(2), TUNED(kStalkSpeed).since(2),
    TUNED(kStalkPixels).since(2), TUNED(kAimTicks).since(2), TUNED(kDashes).since(2),
    TUNED(kDashTicks).since(2), TUNED(kDashSpeed).since(2), TUNED(kDashPixels).since(2),
    TUNED(kDashDamage).since(2), TUNED(kSwellTicks).since(2), TUNED(kBlastTicks).since(2),
    TUNED(kBlastPixels).since(2), TUNED(kBlastDamage).since(2), TUNED(kWindedTicks).since(2),
    TUNED(kSinkTicks).since(2),
};
// clang-format on
#undef TUNED

}  // namespace pirate
}  // namespace menagerie
