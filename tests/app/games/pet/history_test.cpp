#include "tests/app/kept/fixtures.hpp"

namespace menagerie::app {
namespace {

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
    pet.diary = history;
    CHECK(history_in(parse_pet(to_text(pet))->diary) == history);
}

TEST_CASE("rewinding her forgets the history that no longer happened") {
    Away away(kDaily, kDayMs);
    const Away earlier(kDaily, 5 * kHourMs);
    REQUIRE(away.history.size() > earlier.history.size());
    note(away.history, earlier.eva());
    CHECK(away.history == earlier.history);
}

}  // namespace
}  // namespace menagerie::app
