#include "app/games/pet/time_of_day.hpp"
#include "app/kept/local_time.hpp"
#include "tests/app/kept/fixtures.hpp"

namespace menagerie::app {
namespace {

constexpr uint32_t at(uint32_t hour, uint32_t minute = 0) { return (hour * 60 + minute) * 60; }

struct Zone final : Platform {
    explicit Zone(std::optional<int> seconds) : offset(seconds) {}
    double wall_clock_ms() override { return 0; }
    uint32_t random_seed() override { return 0; }
    std::optional<int> utc_offset_seconds(double /*wall_ms*/) override { return offset; }

    std::optional<int> offset;
};

TEST_CASE("local time and dates follow the platform's zone, to the minute") {
    constexpr uint64_t kWallMs = 1'700'000'000'000;  // 22:13:20 UTC
    Zone kathmandu(at(5, 45));
    CHECK(local_second_of_day(kathmandu, kWallMs) == at(3, 58) + 20);
    CHECK(local_date(kathmandu, kWallMs) == "15 Nov 2023");
    Zone newfoundland(-static_cast<int>(at(3, 30)));
    CHECK(local_second_of_day(newfoundland, 0) == at(20, 30));
    CHECK(local_date(newfoundland, 0) == "31 Dec 1969");
    CHECK(!local_date(newfoundland, host::kLastTick).empty());
    Zone nowhere(std::nullopt);
    CHECK(!local_second_of_day(nowhere, kWallMs));
}

TEST_CASE("her time is set by recorded lines, and only when she is over a minute out") {
    Session session(host::recording_from(kSleeper));
    keep_eva_time(session, at(12, 1));
    CHECK(session.recording().lines.empty());
    keep_eva_time(session, at(23, 59) + 50);
    CHECK(pet::second_of_day(session.world().pet) == at(23, 59) + 50);
    keep_eva_time(session, 20);
    session.run(3 * kHourMs);
    keep_eva_time(session, at(3));
    CHECK(session.recording().lines.size() == 2);
    CHECK(fingerprint(host::last_world(session.recording())) == fingerprint(session.world()));
}

TEST_CASE("she goes to bed at the player's 21:00 in a zone of 45 minutes") {
    Session session(host::recording_from(kSleeper));
    keep_eva_time(session, at(20, 45));
    session.run(14 * kMinuteMs);
    CHECK(session.world().pet.sleep == pet::Sleep::Up);
    session.run(2 * kMinuteMs);
    CHECK(session.world().pet.sleep == pet::Sleep::Drowsy);
}

TEST_CASE("a change of zone in her night moves its end, and harms nothing") {
    for (const uint32_t hour : {22U, 0U, 11U}) {
        Away away(kSleeper, 0);
        away.session.run(9 * kHourMs + kMinuteMs);
        away.session.queue(pet::action_of(pet::Care::Lights));
        away.session.run(2 * kHourMs);
        const pet::World before = away.eva();
        REQUIRE(pet::is_asleep(before));
        keep_eva_time(away.session, at(hour));
        away.session.run(1000);
        CHECK(pet::is_asleep(away.eva()) == (hour != 11));
        CHECK(away.eva().mood == before.mood);
        CHECK(away.eva().health == before.health);
        CHECK(away.eva().good_sleeps == before.good_sleeps);
    }
}

TEST_CASE("the time of a fainted Eva, or one under the first rules, is left alone") {
    Away fainted(kSleeper, 30 * kDayMs);
    Away first(kDaily, 0);
    for (Session* session : {&fainted.session, &first.session}) {
        keep_eva_time(*session, at(5));
        CHECK(session->recording().lines.empty());
    }
}

TEST_CASE("a newborn takes any hour as an option, unless her rules have none") {
    for (uint8_t hour = 0; hour < 24; ++hour) {
        Setup setup = kSleeper;
        set_eva_option(setup, "hour", hour);
        CHECK(host::first_world(host::recording_from(setup)).pet.hour == hour);
    }
    Setup first = kDaily;
    set_eva_option(first, "hour", 3);
    CHECK(host::to_text(host::recording_from(first)) ==
          host::to_text(host::recording_from(kDaily)));
}

}  // namespace
}  // namespace menagerie::app
