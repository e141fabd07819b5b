#include "app/text/time_words.hpp"

#include <array>

namespace menagerie::host {
namespace {

enum Place : uint8_t { kYears, kDays, kHours, kMinutes, kSeconds, kPlaceCount };

struct Unit {
    uint64_t seconds;
    const char* name;
    const char* symbol;
};

constexpr Unit kUnits[kPlaceCount] = {{365 * kDayMs / kSecondMs, "year", "y"},
                                      {kDayMs / kSecondMs, "day", "d"},
                                      {kHourMs / kSecondMs, "hour", "h"},
                                      {kMinuteMs / kSecondMs, "minute", "min"},
                                      {1, "second", "s"}};

// A time as so many of each unit, using none above `largest`.
class Split {
  public:
    Split(uint64_t seconds, Place largest) {
        for (size_t place = largest; place < kPlaceCount; ++place) {
            counts_[place] = seconds / kUnits[place].seconds;
            seconds %= kUnits[place].seconds;
        }
    }

    // The largest unit of which there is any, or else the seconds.
    size_t first() const {
        size_t place = 0;
        while (place != kSeconds && counts_[place] == 0) ++place;
        return place;
    }
    uint64_t count(size_t place) const { return counts_[place]; }
    std::string with_name(size_t place) const { return counted(count(place), kUnits[place].name); }
    std::string with_symbol(size_t place) const {
        return std::to_string(count(place)) + ' ' + kUnits[place].symbol;
    }
    // As a clock shows it, down to the unit `last`.
    std::string digits(Place last) const {
        size_t place = first() <= kHours ? kHours : kMinutes;
        std::string text = first() == kDays ? with_symbol(kDays) + ' ' : "";
        text += std::to_string(count(place));
        while (++place <= last)
            text += (count(place) < 10 ? ":0" : ":") + std::to_string(count(place));
        return text;
    }

  private:
    std::array<uint64_t, kPlaceCount> counts_{};
};

}  // namespace

std::string clock_text(uint64_t seconds) { return Split(seconds, kDays).digits(kSeconds); }

std::string ticks_text(uint64_t ticks) {
    const Split time(ticks / kSecondMs, kDays);
    if (time.first() == kDays) return time.digits(kMinutes);
    if (time.first() == kHours) return time.digits(kSeconds);
    return time.digits(kSeconds) + '.' + std::to_string(kSecondMs + ticks % kSecondMs).substr(1);
}

std::string duration_text(uint64_t ticks) {
    const Split time(ticks / kSecondMs + (ticks % kSecondMs != 0 ? 1 : 0), kDays);
    const size_t first = time.first();
    return time.with_symbol(first) + (first == kSeconds ? "" : ' ' + time.with_symbol(first + 1));
}

std::string span_in_words(uint64_t milliseconds) {
    const Split time(milliseconds / kSecondMs, kYears);
    const size_t first = time.first();
    // Beside ten minutes, the seconds no longer matter.
    const bool is_enough = first == kSeconds || (first == kMinutes && time.count(first) >= 10) ||
                           time.count(first + 1) == 0;
    return time.with_name(first) + (is_enough ? "" : " and " + time.with_name(first + 1));
}

std::string age_text(uint64_t seconds) {
    // One day or one hour would be too rough.
    if (const Split time(seconds, kDays); time.count(kDays) >= 2) return time.with_name(kDays);
    if (const Split time(seconds, kHours); time.count(kHours) >= 2) return time.with_name(kHours);
    const Split time(seconds, kMinutes);
    return time.first() == kSeconds ? "newborn" : time.with_symbol(kMinutes);
}

std::string counted(uint64_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace menagerie::host
