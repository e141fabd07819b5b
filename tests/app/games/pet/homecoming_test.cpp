#include "app/games/pet/homecoming.hpp"
#include "app/games/pet/time_of_day.hpp"
#include "tests/app/kept/fixtures.hpp"

namespace menagerie::app {
namespace {

TEST_CASE("the account of a week tells each thing that happened once, in order") {
    const Away away(kDaily, 7 * kDayMs + 2 * kHourMs);
    const Account account = account_of(away.absence, away.session.world(), "%s");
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

std::string told(const Away& away) {
    const Account account = account_of(away.absence, away.session.world(), "Eva");
    std::string all;
    for (const auto& item : account.items) all += item.words + '\n';
    return all + account.closing;
}

TEST_CASE("her nights are counted, dark and lit, and crowd out no other news") {
    Away away(kSleeper, 0);
    away.session.run(9 * kHourMs + kMinuteMs);
    away.session.queue(pet::action_of(pet::Care::Lights));
    away.session.run(1000);
    live_on(away.session, 3 * kDayMs + 2 * kHourMs, away.diary, away.absence);
    CHECK(has(told(away), "Slept 1 night in the dark\nSlept 2 nights with the light on\n"));
    CHECK(told(away).ends_with("She is asleep now, with the light on."));
    for (const auto& happening : away.absence.happenings) CHECK(happening.machine != pet::kSleep);

    StoredPet stored = pet_named("Eva");
    stored.absence = away.absence;
    CHECK(parse_pet(to_text(stored))->absence == away.absence);
}

TEST_CASE("the account tells of a lively Eva's naps, her form and her egg") {
    Away away({.game = GameId::Pet, .seed = 7, .rules = 2}, 0);
    // With no needs she lives to lay it.
    for (const char* need : {"time_to_hungry", "time_to_toilet", "time_to_sick"})
        set_eva_field(away.session, need, 4000);
    live_on(away.session, 25 * kMinuteMs, away.diary, away.absence);
    CHECK(has(told(away), "Grew up " + host::name_of(away.eva().form) + " after "));
    CHECK(has(told(away), "Laid an egg after "));
    CHECK(has(told(away), " naps with the light on"));
    CHECK(told(away).ends_with("She has an egg for you."));
}

TEST_CASE("a year away tells of her faint, and takes few steps") {
    const Away away(kSleeper, 365 * kDayMs);
    CHECK(has(told(away), "Fainted after"));
    CHECK(away.session.happening_count() < 1000);
}

TEST_CASE("a short quiet absence is not told, and a night is, even if she waited") {
    CHECK(!is_worth_telling(Away(kDaily, 2 * kMinuteMs).absence));
    CHECK(is_worth_telling(Away(kDaily, 8 * kHourMs).absence));
    Away waited(kDaily, 0);
    waited.absence.waited_ms = 8 * kHourMs;
    CHECK(is_worth_telling(waited.absence));
    const Account account = account_of(waited.absence, waited.session.world(), "Eva");
    CHECK(account.opening == "You were away for 8 hours. Eva waited for you.");
    CHECK(account.items.empty());
}

}  // namespace
}  // namespace menagerie::app
