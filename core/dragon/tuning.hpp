// Every number in Cleric and Dragon. Distances are pixels of the chip's screen; speeds are pixels
// a second (see whose_turn()).
#pragma once

#include "core/base/constants.hpp"
#include "core/base/geometry.hpp"

namespace menagerie {
namespace dragon {

constexpr uint8_t kFieldWidthPixels = 104;
constexpr uint8_t kFullHealth = 100;
constexpr uint8_t kFullHunger = 100;
constexpr uint8_t kMonsterCount = kTurns;
constexpr uint16_t kBubbleTicks = 1500;

// Which of the four turns each has, so that their work falls in different ticks.
constexpr uint8_t kOwnerTurn = 1;
constexpr uint8_t kBreathTurn = 2;
constexpr uint8_t kDragonTurn = 3;

// The owner.
constexpr Point kOwnerStart{pixels(52), pixels(26)};
constexpr uint8_t kStrollSpeed = 9;
constexpr uint8_t kSteeredSpeed = 36;
constexpr uint16_t kStrollTicks = 1800;
constexpr uint16_t kObeyTicks = 3000;  // standing after the player lets go
constexpr uint8_t kSightPixels = 30;
constexpr uint8_t kLoseSightPixels = 42;
constexpr uint8_t kHealBelow = 80;
constexpr uint16_t kHealPeriodTicks = 500;
constexpr uint8_t kHealAmount = 15;
constexpr uint16_t kMealTicks = 2000;
constexpr uint8_t kHungerAfterMeal = 5;
constexpr uint16_t kBoltPeriodTicks = 600;
constexpr uint8_t kBoltDamage = 12;

// The dragon.
constexpr Point kDragonStart{pixels(38), pixels(28)};
constexpr uint8_t kDragonSpeed = 38;
constexpr uint8_t kHeelPixels = 14;
constexpr uint8_t kGuardPixels = 11;
constexpr uint8_t kHungryAbove = 50;
constexpr uint16_t kHungerPeriodTicks = 400;
constexpr uint16_t kBreathPeriodTicks = 700;
constexpr uint8_t kBreathPixels = 20;
constexpr uint8_t kBreathDamage = 16;

// Monsters. Each `PerWave` is added once for every wave that has come.
constexpr uint8_t kMonsterHealth = 40;
constexpr uint8_t kMonsterHealthPerWave = 6;
constexpr uint8_t kBlowDamage = 6;
constexpr uint8_t kBlowDamagePerWave = 2;
constexpr uint8_t kMonsterSpeed = 10;
constexpr uint8_t kMonsterSpeedPerWave = 2;
constexpr uint8_t kRoamSpeed = 8;
constexpr uint16_t kRoamTicks = 5000;
constexpr uint16_t kZigzagTicks = 1024;  // each leg of roaming; a power of two
constexpr uint16_t kBlowPeriodTicks = 900;
constexpr uint16_t kWarningTicks = 1050;  // in sight before it may attack
constexpr uint8_t kReachPixels = 13;
constexpr uint8_t kEscapePixels = 17;
constexpr uint8_t kSummonPixels = 26;
constexpr uint16_t kFadeTicks = 700;

// Waves.
constexpr uint16_t kFirstWaveTicks = 5000;
constexpr uint16_t kWavePeriodTicks = 19000;
constexpr uint16_t kArrivalPeriodTicks = 300;  // between the monsters of one wave
constexpr uint8_t kWavesPerExtraMonster = 4;
constexpr uint8_t kLastWave = 35;  // later waves are like this one
constexpr uint8_t kFirstGoblinWave = 3;
constexpr uint8_t kFirstGolemWave = 7;

// Score.
constexpr uint8_t kRelicPixels = 6;
constexpr uint8_t kRelicStripPixels = 36;  // relics lie this near the left or right edge
constexpr uint8_t kRelicScore = 5;
constexpr uint8_t kMonsterScore = 1;

// The quest's relics. Each `PerRank` is added once for every relic of its kind.
constexpr uint16_t kRelicPauseTicks = 7000;
constexpr uint8_t kPairMarginPixels = 6;  // from the edges
constexpr uint8_t kPairStripPixels = 32;  // and up to so much further in from the side
constexpr uint8_t kPairBandPixels = 8;    // and from the top or bottom
constexpr uint8_t kTopRank = 12;
constexpr uint8_t kHealPerRank = 3;
constexpr uint8_t kFirePerRank = 2;
constexpr uint8_t kHide256thsPerRank = 10;  // of each blow

// The quest's champions.
constexpr uint8_t kWavesPerChampion = 5;
constexpr uint16_t kWindUpTicks = 1500;
constexpr uint16_t kChargeTicks = 520;
constexpr uint8_t kChargeSpeed = 96;
constexpr uint8_t kChargePixels = 8;   // it hits whoever is this near its line
constexpr uint8_t kChargeDamage = 30;  // on top of a blow's
constexpr uint16_t kDazeTicks = 2000;
constexpr uint16_t kChargePauseTicks = 3000;
constexpr uint8_t kChampionScore = 10;
static_assert(kWindUpTicks >= kWarningTicks, "D12");

// All of the above, for reasons to quote and for the link's handshake.
#define TUNED MENAGERIE_CONSTANT
// clang-format off
constexpr TunedConstant kConstants[] = {
    TUNED(kFieldWidthPixels), TUNED(kFullHealth), TUNED(kFullHunger), TUNED(kMonsterCount),
    TUNED(kBubbleTicks), TUNED(kOwnerTurn), TUNED(kBreathTurn), TUNED(kDragonTurn),
    TUNED(kOwnerStart), TUNED(kStrollSpeed), TUNED(kSteeredSpeed), TUNED(kStrollTicks),
    TUNED(kObeyTicks), TUNED(kSightPixels), TUNED(kLoseSightPixels), TUNED(kHealBelow),
    TUNED(kHealPeriodTicks), TUNED(kHealAmount), TUNED(kMealTicks), TUNED(kHungerAfterMeal),
    TUNED(kBoltPeriodTicks), TUNED(kBoltDamage), TUNED(kDragonStart), TUNED(kDragonSpeed),
    TUNED(kHeelPixels), TUNED(kGuardPixels), TUNED(kHungryAbove), TUNED(kHungerPeriodTicks),
    TUNED(kBreathPeriodTicks), TUNED(kBreathPixels), TUNED(kBreathDamage), TUNED(kMonsterHealth),
    TUNED(kMonsterHealthPerWave), TUNED(kBlowDamage), TUNED(kBlowDamagePerWave),
    TUNED(kMonsterSpeed), TUNED(kMonsterSpeedPerWave), TUNED(kRoamSpeed), TUNED(kRoamTicks),
    TUNED(kZigzagTicks), TUNED(kBlowPeriodTicks), TUNED(kWarningTicks), TUNED(kReachPixels),
    TUNED(kEscapePixels), TUNED(kSummonPixels), TUNED(kFadeTicks), TUNED(kFirstWaveTicks),
    TUNED(kWavePeriodTicks), TUNED(kArrivalPeriodTicks), TUNED(kWavesPerExtraMonster),
    TUNED(kLastWave), TUNED(kFirstGoblinWave), TUNED(kFirstGolemWave), TUNED(kRelicPixels),
    TUNED(kRelicStripPixels), TUNED(kRelicScore), TUNED(kMonsterScore),
    TUNED(kRelicPauseTicks).since(2), TUNED(kPairMarginPixels).since(2),
    TUNED(kPairStripPixels).since(2), TUNED(kPairBandPixels).since(2), TUNED(kTopRank).since(2),
    TUNED(kHealPerRank).since(2), TUNED(kFirePerRank).since(2), TUNED(kHide256thsPerRank).since(2),
    TUNED(kWavesPerChampion).since(2), TUNED(kWindUpTicks).since(2), TUNED(kChargeTicks).since(2),
    TUNED(kChargeSpeed).since(2), TUNED(kChargePixels).since(2), TUNED(kChargeDamage).since(2),
    TUNED(kDazeTicks).since(2), TUNED(kChargePauseTicks).since(2), TUNED(kChampionScore).since(2),
};
// clang-format on
#undef TUNED

}  // namespace dragon
}  // namespace menagerie
