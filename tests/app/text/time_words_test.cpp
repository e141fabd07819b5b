#include "app/text/time_words.hpp"

#include <doctest/doctest.h>

namespace menagerie::host {
namespace {

TEST_CASE("a clock gains hours and days only when there are some") {
    CHECK(clock_text(0) == "0:00");
    CHECK(clock_text(3599) == "59:59");
    CHECK(clock_text(3600) == "1:00:00");
    CHECK(clock_text(86'400 + 65) == "1 d 0:01:05");
    CHECK(clock_text(400 * 86'400) == "400 d 0:00:00");
}

TEST_CASE("a tick count drops its smallest unit as it grows") {
    CHECK(ticks_text(7) == "0:00.007");
    CHECK(ticks_text(kHourMs - 1) == "59:59.999");
    CHECK(ticks_text(kHourMs) == "1:00:00");
    CHECK(ticks_text(kDayMs + 9 * kMinuteMs + 59'000) == "1 d 0:09");
}

TEST_CASE("a duration is rounded up, and shows two units even if the second is nothing") {
    CHECK(duration_text(0) == "0 s");
    CHECK(duration_text(59'001) == "1 min 0 s");
    CHECK(duration_text(2 * kHourMs + 10 * kMinuteMs + 5000) == "2 h 10 min");
    CHECK(duration_text(400 * kDayMs) == "400 d 0 h");
}

TEST_CASE("a span in words leaves out what does not matter") {
    CHECK(span_in_words(999) == "0 seconds");
    CHECK(span_in_words(10 * kMinuteMs - 1) == "9 minutes and 59 seconds");
    CHECK(span_in_words(10 * kMinuteMs + 30'000) == "10 minutes");
    CHECK(span_in_words(kDayMs + 59 * kMinuteMs) == "1 day");
    CHECK(span_in_words(366 * kDayMs) == "1 year and 1 day");
}

TEST_CASE("an age takes the next unit once there are two of it") {
    CHECK(age_text(59) == "newborn");
    CHECK(age_text(60) == "1 min");
    CHECK(age_text(7199) == "119 min");
    CHECK(age_text(7200) == "2 hours");
    CHECK(age_text(2 * 86'400 - 1) == "47 hours");
    CHECK(age_text(800 * 86'400) == "800 days");
}

}  // namespace
}  // namespace menagerie::host
