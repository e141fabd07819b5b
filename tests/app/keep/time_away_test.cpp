// Living on, its account, and the history behind the chart.
#include <cmath>
#include <numeric>

#include "tests/app/keep/keeping.hpp"

namespace menagerie::app::keep {
namespace {

struct Away {
    Away(const Setup& setup, uint64_t milliseconds) : session(host::recording_from(setup)) {
        note(history, eva());
        live_on(session, milliseconds, history, absence);
    }
    const pet::World& eva() const { return session.world().pet; }

    Session session;
    Absence absence{eva()};
    History history;
};

constexpr Setup kDaily{GameId::Pet, 7, pet::Pace::Daily};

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

TEST_CASE("no reading of the wall clock makes time negative or endless") {
    CHECK(time_between(5000, 4000) == 0);
    CHECK(time_between(4000, 5000) == 1000);
    CHECK(whole_ms(-1e12) == 0);
    CHECK(whole_ms(std::nan("")) == 0);
    CHECK(whole_ms(1e300) == host::kLastTick);
}

TEST_CASE("the account of a week tells each thing that happened once, in order") {
    const Away away(kDaily, 7 * kDayMs + 2 * kHourMs);
    const Account account = account_of(away.absence, away.eva(), "%s");
    CHECK(account.opening == "You were away for 7 days and 2 hours, and %s lived on.");
    std::string all;
    for (const auto& item : account.items) all += item.words + '\n';
    CHECK(all.starts_with("Grew hungry after 1 hour and "));
    CHECK(all.find("Began to starve") < all.find("Fainted after"));
    CHECK(has(all, "Fainted after"));
    CHECK(has(all, "Health fell from 5 to 0"));
    CHECK(account.items.size() <= 12);
    CHECK(account.closing == "She has fainted. Medicine will wake her.");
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

TEST_CASE("a short quiet absence is not told, and a night is, even if she waited") {
    CHECK(!is_worth_telling(Away(kDaily, 2 * kMinuteMs).absence));
    CHECK(is_worth_telling(Away(kDaily, 8 * kHourMs).absence));
    Away waited(kDaily, 0);
    waited.absence.waited_ms = 8 * kHourMs;
    CHECK(is_worth_telling(waited.absence));
    const Account account = account_of(waited.absence, waited.eva(), "Eva");
    CHECK(account.opening == "You were away for 8 hours. Eva waited for you.");
    CHECK(account.items.empty());
}

TEST_CASE("the history stays bounded, keeps the latest changes exactly and spans her life") {
    constexpr uint32_t kChanges = 5000;
    pet::World eva{};
    History history;
    for (uint32_t change = 0; change < kChanges; ++change) {
        eva.clock = change * 10;
        eva.health = change % 11;
        note(history, eva);
    }
    REQUIRE(history.size() == kMostSamples);
    CHECK(history.front().clock == 0);
    CHECK(history[kMostSamples - kExactSamples].clock == (kChanges - kExactSamples) * 10);
    for (size_t at = 1; at < history.size(); ++at) {
        REQUIRE(history[at].clock - history[at - 1].clock < eva.clock / 50);
    }
    StoredPet pet = pet_named("Eva");
    pet.history = history;
    CHECK(parse_pet(to_text(pet))->history == history);
}

TEST_CASE("rewinding her forgets the history that no longer happened") {
    Away away(kDaily, kDayMs);
    const Away earlier(kDaily, 5 * kHourMs);
    REQUIRE(away.history.size() > earlier.history.size());
    note(away.history, earlier.eva());
    CHECK(away.history == earlier.history);
}

}  // namespace
}  // namespace menagerie::app::keep
