// Times of saves, in milliseconds since 1970. The clock that gives them may say anything.
#pragma once

#include <algorithm>
#include <cstdint>

#include "app/recording/recording.hpp"

namespace menagerie::app {

inline uint64_t whole_ms(double wall_clock_ms) {
    if (!(wall_clock_ms > 0)) return 0;
    return static_cast<uint64_t>(std::min(wall_clock_ms, static_cast<double>(host::kLastTick)));
}

// No time has passed if the clock was set back.
constexpr uint64_t time_between(uint64_t then_ms, uint64_t now_ms) {
    return now_ms > then_ms ? now_ms - then_ms : 0;
}

// A clock that was set back counts as time having passed, so that nothing waits for it.
constexpr bool has_passed(uint64_t span_ms, uint64_t since_ms, uint64_t now_ms) {
    return now_ms < since_ms || now_ms - since_ms >= span_ms;
}

}  // namespace menagerie::app
