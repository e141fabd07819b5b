#include "app/kept/account.hpp"
#include "tests/app/kept/fixtures.hpp"

namespace menagerie::app {
namespace {

TEST_CASE("living on gives the world and the history that stepping every tick gives") {
    constexpr uint64_t kAwayMs = 6 * kMinuteMs + 123;
    for (uint32_t seed = 0; seed < 8; ++seed) {
        const Away away({GameId::Pet, seed}, kAwayMs);
        AnyWorld stepped;
        start(stepped, {GameId::Pet, seed});
        History history;
        Sink quiet;
        for (uint64_t tick = 0; tick < kAwayMs; ++tick) {
            step(stepped, {}, quiet);
            if (tick % 100 == 50) note(history, stepped.pet);
        }
        CHECK(fingerprint(away.session.world()) == fingerprint(stepped));
        CHECK(away.history.size() > 5);
        CHECK(away.history == history);
    }
}

TEST_CASE("time away is a gap in her recording, and the longest one ends") {
    for (const uint64_t milliseconds : {50 * kDayMs, 3650 * kDayMs, host::kLastTick}) {
        const Away away(kDaily, milliseconds);
        CHECK(away.session.recording().end == milliseconds);
        CHECK(away.session.recording().lines.empty());
        CHECK(fingerprint(host::last_world(away.session.recording())) ==
              fingerprint(away.session.world()));
    }
}

TEST_CASE("a game with no account of its own gets its first transitions by name, and a count") {
    Away away(kDaily, 0);
    const auto plain = [&] { return plain_account_of(away.absence, away.session.world(), "Pip"); };
    CHECK(plain().closing == "No machine changed its state.");
    away.absence.lived_ms = kDayMs;
    away.absence.happenings.assign(9, {2 * kHourMs, pet::kHunger, index_of(pet::Hunger::Hungry)});
    away.absence.other_changes = 3;
    CHECK(plain().opening == "You were away for 1 day, and Pip lived on.");
    REQUIRE(plain().items.size() == 6);
    CHECK(plain().items[0].words == "Hunger: Hungry after 2 hours");
    CHECK(plain().closing == "In all, 12 changes of state.");
}

TEST_CASE("an unread absence is stored with her, and its spans are not rounded down to days") {
    Away away(kDaily, 7 * kDayMs);
    away.absence.before_gap = "shelf-1";
    StoredPet pet = pet_named("Eva");
    pet.absence = away.absence;
    pet.set_back_ms = kDayMs;
    CHECK(parse_pet(to_text(pet))->absence == away.absence);
    CHECK(parse_pet(to_text(pet))->set_back_ms == kDayMs);
    CHECK(host::span_in_words(2 * kDayMs + 21 * kHourMs) == "2 days and 21 hours");
    CHECK(host::span_in_words(119'000) == "1 minute and 59 seconds");
}

}  // namespace
}  // namespace menagerie::app
