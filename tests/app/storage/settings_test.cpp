#include "app/storage/settings_store.hpp"
#include "tests/app/storage/memory_storage.hpp"

namespace menagerie::app {
namespace {

TEST_CASE("the first release's settings still open") {
    const auto preferences = parse_preferences(sample("stored-1/settings.txt"));
    REQUIRE(preferences);
    CHECK(preferences->settings.volume_percent == 40);
    CHECK(preferences->settings.muted);
    CHECK(preferences->settings.key_layout == KeyLayout::Classic);
    CHECK(preferences->best == BestScores{120, 20, 95});
}

TEST_CASE("no flipped bit passes, and none is mistaken for a newer release") {
    const std::string text = to_text(Preferences{});
    for (size_t bit = 0; bit < (text.size() - 1) * 8; ++bit) {
        std::string damaged = text;
        damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ 1 << bit % 8);
        const auto parsed = parse_preferences(damaged);
        REQUIRE(!parsed);
        REQUIRE(parsed.failure().kind != host::FailureKind::Newer);
    }
}

TEST_CASE("settings pass over a key that a later release added, and default a missing one") {
    const auto parsed = parse_preferences(sealed("menagerie-settings 1\ntheme dark\nmuted 1\n"));
    REQUIRE(parsed);
    CHECK(parsed->settings == Settings{.muted = true});
}

TEST_CASE("two windows keep each other's best scores and settings") {
    MemoryStorage storage;
    SettingsStore left(storage);
    SettingsStore right(storage);
    Preferences on_left = left.open_preferences();
    Preferences on_right = right.open_preferences();
    on_left.settings.muted = true;
    on_left.best = {50, 20, 90};
    CHECK(left.save_preferences(on_left).empty());
    on_right.settings.slow = true;
    on_right.best = {70, 3, 0};
    CHECK(right.save_preferences(on_right).empty());
    const Preferences merged = SettingsStore(storage).open_preferences();
    CHECK(merged.settings == Settings{.muted = true, .slow = true});
    CHECK(merged.best == BestScores{70, 20, 90});
}

TEST_CASE("a newer release's settings are reported and left untouched") {
    MemoryStorage storage;
    const std::string newer = storage.texts["settings"] = sealed("menagerie-settings 2\n");
    SettingsStore store(storage);
    Preferences preferences = store.open_preferences();
    CHECK(has(store.take_notices().at(0), "newer release"));
    preferences.settings.muted = true;
    store.save_preferences(preferences);
    CHECK(storage.texts.at("settings") == newer);
}

}  // namespace
}  // namespace menagerie::app
