// Counting that stops at the ends of a range, and the 64-bit tick count.
#pragma once

#include <stdint.h>

#include "core/base/flash.hpp"

namespace menagerie {

constexpr uint8_t kByteMax = 0xFF;
constexpr uint16_t kWordMax = 0xFFFF;
constexpr uint32_t kLongMax = 0xFFFFFFFF;
constexpr uint16_t kTicksPerSecond = 1000;

// Adds, and stops at the ceiling. The counter must not be above it already.
MENAGERIE_INLINE void raise(uint8_t& counter, uint8_t amount, uint8_t ceiling = kByteMax) {
    // The usual cases, in forms that are shorter on the chip.
    if (is_known_to_be_1(amount)) {
        const uint8_t next = counter + 1;
        if (next != static_cast<uint8_t>(ceiling + 1)) counter = next;
        return;
    }
    if (ceiling == kByteMax) {
        const uint8_t highest = kByteMax - amount;
        counter = (counter < highest ? counter : highest) + amount;
        return;
    }
    const uint8_t room = ceiling - counter;
    counter += amount < room ? amount : room;
}

// Subtracts, and stops at 0.
MENAGERIE_INLINE void lower(uint8_t& counter, uint8_t amount) {
    if (is_known_to_be_1(amount)) {
        if (counter != 0) --counter;
        return;
    }
    counter = (counter > amount ? counter : amount) - amount;
}

// A timer holds the ticks that it has left, and rests at 0.
MENAGERIE_INLINE void count_down(uint16_t& timer) {
    if (timer != 0) --timer;
}

// Milliseconds in two halves: 32 bits would wrap after 49.7 days, and a real 64-bit type is
// costly on the chip.
struct Ticks {
    uint32_t low;
    uint32_t high;
};

constexpr Ticks to_ticks(uint64_t count) {
    return {static_cast<uint32_t>(count), static_cast<uint32_t>(count >> 32)};
}
constexpr uint64_t to_count(Ticks ticks) { return (uint64_t{ticks.high} << 32) | ticks.low; }
constexpr bool is_zero(const Ticks& ticks) { return (ticks.low | ticks.high) == 0; }

MENAGERIE_BY_POINTER inline void add(Ticks& ticks, uint32_t count) {
    ticks.low += count;
    if (ticks.low < count) ++ticks.high;
}

MENAGERIE_BY_POINTER inline void subtract(Ticks& ticks, uint32_t count) {
    if (ticks.low < count) --ticks.high;
    ticks.low -= count;
}

// Returns false if there was none left.
MENAGERIE_BY_POINTER inline bool take_one(Ticks& ticks) {
    if (is_zero(ticks)) return false;
    subtract(ticks, 1);
    return true;
}

}  // namespace menagerie
