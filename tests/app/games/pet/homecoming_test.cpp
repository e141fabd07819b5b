#include "app/games/pet/homecoming.hpp"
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
