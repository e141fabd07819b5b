#include "app/storage/settings_store.hpp"

namespace menagerie::app {

SettingsStore::SettingsStore(Storage& storage)
    : storage_(storage),
      slot_(storage, "settings", "The save of the settings and best scores",
            failure_in<parse_preferences>) {}

Preferences SettingsStore::open_preferences() {
    const StorageLock lock(storage_);
    slot_.open();
    has_news_of_newer_ = slot_.is_newer();
    if (!slot_.good().empty()) known_ = *parse_preferences(slot_.good());
    return known_;
}

Trouble SettingsStore::save_preferences(Preferences& preferences) {
    const StorageLock lock(storage_);
    slot_.open();
    if (slot_.is_newer()) return "";  // the player was told, and nothing else is wrong
    if (!slot_.good().empty()) {
        const Preferences there = *parse_preferences(slot_.good());
        preferences.settings = with_changes(there.settings, known_.settings, preferences.settings);
        preferences.best = best_of(preferences.best, there.best);
        preferences.hints_seen |= there.hints_seen;
        known_ = there;
    }
    Trouble trouble = slot_.save(to_text(preferences));
    if (trouble.empty()) known_ = preferences;
    return trouble;
}

std::vector<std::string> SettingsStore::take_notices() {
    std::vector<std::string> notices = slot_.take_notices();
    if (std::exchange(has_news_of_newer_, false)) notices.push_back(slot_.blocked());
    return notices;
}

}  // namespace menagerie::app
