// When to save: soon after the player changes something, and every half hour. But each save spends
// a credit, and credits come slowly, so no way of playing wears the EEPROM out early.
#pragma once

#include "core/base/flash.hpp"
#include "firmware/moments.hpp"
#include "firmware/slot.hpp"

namespace menagerie {

class SavePolicy {
  public:
    static constexpr uint16_t kSoonMoments = moments_in(3);
    // With half as many slots, saves must be twice as far apart.
    static constexpr uint16_t kAnywayMoments = moments_in(30 * 60 * 4 / storage::kSlotCount);
    static constexpr uint16_t kMomentsPerCredit = moments_in(19 * 60 * 4 / storage::kSlotCount);
    static constexpr uint8_t kMostCredits = 250;  // also what a power-on starts with

    void note_change() {
        if (waited_ < kAnywayMoments - kSoonMoments) waited_ = kAnywayMoments - kSoonMoments;
    }

    // Call it once a moment. Returns whether to save now.
    MENAGERIE_BY_POINTER bool pass_moment() {
        if (++earning_ == kMomentsPerCredit) {
            earning_ = 0;
            if (spent_ != 0) --spent_;
        }
        if (waited_ != kAnywayMoments) ++waited_;
        if (waited_ != kAnywayMoments || spent_ == kMostCredits) return false;
        ++spent_;
        waited_ = 0;
        return true;
    }

  private:
    uint16_t waited_ = 0;
    uint16_t earning_ = 0;
    uint8_t spent_ = 0;
};

}  // namespace menagerie
