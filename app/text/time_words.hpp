// Lengths of time as text. A tick is a millisecond.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace menagerie::host {

inline constexpr uint64_t kSecondMs = 1000;
inline constexpr uint64_t kMinuteMs = 60 * kSecondMs;
inline constexpr uint64_t kHourMs = 60 * kMinuteMs;
inline constexpr uint64_t kDayMs = 24 * kHourMs;

// "1:05", "2:01:05" and "3 d 2:01:05".
std::string clock_text(uint64_t seconds);
// "1:05.250", "2:01:05" and "3 d 2:01".
std::string ticks_text(uint64_t ticks);
// "12 s", "3 min 5 s" and "2 h 10 min", rounded up to whole seconds.
std::string duration_text(uint64_t ticks);
// "1 minute" and "2 days and 3 hours".
std::string span_in_words(uint64_t milliseconds);
// "newborn", "119 min", "47 hours" and "9 days".
std::string age_text(uint64_t seconds);

// "1 change" and "2 changes".
std::string counted(uint64_t count, std::string_view noun);

}  // namespace menagerie::host
