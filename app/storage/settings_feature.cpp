#include "app/storage/settings_feature.hpp"

#include "app/dialog_parts.hpp"
#include "app/storage/settings_store.hpp"
#include "app/storage/wall_clock.hpp"

namespace menagerie::app {
namespace {

// A record may rise many times in a game, and writing to a disk could make that stutter.
constexpr uint64_t kSaveScoresEveryMs = 5000;

class SettingsFeature final : public Feature {
  public:
    SettingsFeature(std::shared_ptr<Storage> storage, std::function<bool()> is_trouble_known)
        : storage_(std::move(storage)), is_trouble_known_(std::move(is_trouble_known)) {}

    void start(App& app) override { adopt(app, store_.open_preferences()); }

    void update(App& app) override {
        save(app, false);
        tell_about_saves(app, store_.take_notices());
    }

    void leaving(App& app) override { save(app, true); }

  private:
    void adopt(App& app, const Preferences& preferences) {
        saved_ = preferences;
        app.profile().settings = preferences.settings;
        app.profile().best = preferences.best;
        app.profile().hints_seen = preferences.hints_seen;
    }

    void save(App& app, bool is_last_chance) {
        const Profile& profile = app.profile();
        Preferences preferences{profile.settings, profile.best, profile.hints_seen};
        if (preferences == saved_ && !has_failed_) return;
        const uint64_t now_ms = whole_ms(app.platform().wall_clock_ms());
        const bool has_same_settings = preferences.settings == saved_.settings;
        if (has_same_settings && !is_last_chance &&
            !has_passed(kSaveScoresEveryMs, saved_ms_, now_ms))
            return;
        const bool is_hints_alone = has_same_settings && preferences.best == saved_.best;
        const Trouble trouble = store_.save_preferences(preferences);
        has_failed_ = !trouble.empty();
        if (has_failed_ && !is_hints_alone && !is_trouble_known_() &&
            !std::exchange(has_told_, true))
            app.toast("The settings and best scores cannot be saved: " + trouble + '.');
        has_told_ &= has_failed_;
        saved_ms_ = now_ms;
        adopt(app, preferences);
    }

    std::shared_ptr<Storage> storage_;
    std::function<bool()> is_trouble_known_;
    SettingsStore store_{*storage_};
    Preferences saved_;      // as last opened, or offered to the store
    uint64_t saved_ms_ = 0;  // when that was
    bool has_failed_ = false;
    bool has_told_ = false;
};

}  // namespace

std::unique_ptr<Feature> make_settings_feature(std::shared_ptr<Storage> storage,
                                               std::function<bool()> is_trouble_known) {
    return std::make_unique<SettingsFeature>(std::move(storage), std::move(is_trouble_known));
}

}  // namespace menagerie::app
