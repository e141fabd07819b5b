#include "app/keep/keeper.hpp"

namespace menagerie::app::keep {
namespace {

// The most that a crash can take from an Eva who waits. It never takes an action.
constexpr uint64_t kSaveEveryMs = 5000;
// One who lives on loses nothing, since she catches up.
constexpr uint64_t kSaveLivingOnEveryMs = kMinuteMs;
constexpr uint64_t kLookEveryMs = 500;
constexpr uint64_t kDoubtfulGapMs = 30 * kDayMs;
// Less than this is a clock being tuned.
constexpr uint64_t kLeastSetBackMs = kMinuteMs;
// Actions reach the world one a tick, and no frame brings more than these.
constexpr uint64_t kTicksForQueuedActions = 8;

// A clock that was set back counts as time having passed, so that nothing waits for it.
bool has_passed(uint64_t span_ms, uint64_t since_ms, uint64_t now_ms) {
    return now_ms < since_ms || now_ms - since_ms >= span_ms;
}

uint64_t read_clock(App& app) { return whole_ms(app.platform().wall_clock_ms()); }

std::string new_window_word(Platform& platform) {
    std::string word = std::to_string(platform.random_seed());
    return word + '-' + std::to_string(platform.random_seed());
}

}  // namespace

Keeper::Keeper(App& app, Storage& storage)
    : app_(app),
      storage_(storage),
      vault_(storage, new_window_word(app.platform())),
      now_ms_(read_clock(app)),
      saved_preferences_(vault_.open_preferences()) {
    app.profile().settings = saved_preferences_.settings;
    app.profile().best = saved_preferences_.best;
    app.profile().hints_seen = saved_preferences_.hints_seen;
    open_pet();
}

Keeper::Mark Keeper::mark() {
    return {session().generation(), session().recording().lines.size(), app_.profile().kept};
}

StoredPet Keeper::as_now() {
    return {app_.kept_save(), now_ms_,  app_.profile().kept.paused,
            history_,         absence_, set_back_ms_};
}

void Keeper::adopt(const StoredPet& pet) {
    app_.adopt(pet.save);
    app_.profile().kept.paused = pet.paused;
    history_ = pet.history;
    note(history_, pet.save.world.pet);
    absence_.reset();
    away_from_ms_.reset();
    saved_ = pet;
}

void Keeper::adopt_stored(const StoredPet& pet) {
    if (std::exchange(has_unsaved_care_, false)) {
        vault_.shelf().put(as_now());
        vault_.shelf().write();
        app_.toast(app_.profile().kept.name +
                   " had not been saved in this window. She is on the shelf.");
    }
    adopt(pet);
    set_back_ms_ = pet.set_back_ms;
}

void Keeper::open_pet() {
    if (const auto pet = vault_.open_pet()) {
        adopt_stored(*pet);
        absence_ = pet->absence;
        now_ms_ = pet->saved_ms;
        away_from_ms_ = now_ms_;
    }
    saved_mark_ = mark();
}

// This window shows her as the other one saves her. She is paused here, so that only one calls.
void Keeper::follow_other_windows() {
    vault_.look_for_other_windows();
    if (!is_elsewhere()) return;
    if (app_.profile().kept.born && mark() != saved_mark_) has_unsaved_care_ = true;
    if (const auto pet = vault_.peek_at_pet()) adopt_stored(*pet);
    vault_.shelf().write();
    app_.profile().kept.paused = true;
    saved_mark_ = mark();
}

void Keeper::bring_her_here() {
    follow_other_windows();
    if (!is_elsewhere()) return;
    open_pet();
    update();
}

void Keeper::take_in(const Newcomer& newcomer, const std::string& falling) {
    bring_her_here();
    now_ms_ = read_clock(app_);
    if (app_.profile().kept.born) vault_.shelf().put(as_now());
    adopt(newcomer.pet);
    if (newcomer.birth) session().restart(host::recording_from(*newcomer.birth));
    save_pet();
    if (!falling.empty()) vault_.shelf().take_off(falling);
    // Until she is saved in her new place, she keeps her old one too.
    if (!newcomer.place.empty() && vault_.saving() == Saving::Works)
        vault_.shelf().take_off(newcomer.place);
}

host::Save Keeper::current_save() {
    follow_other_windows();
    host::Save save = app_.kept_save();
    if (is_elsewhere() && saved_ && !saved_->paused && save.time_away == TimeAway::LivesOn) {
        Session ahead(host::recording_from(save));
        ahead.run(time_between(saved_->saved_ms, read_clock(app_)));
        save.world = ahead.world();
    }
    return save;
}

void Keeper::time_missed(uint64_t milliseconds) {
    const KeptPet& eva = app_.profile().kept;
    // An Eva who has just been opened is about to catch up by the wall clock.
    if (!eva.born || away_from_ms_ || is_elsewhere() || is_finished(session().world())) return;
    bool is_doubtful = milliseconds >= kDoubtfulGapMs;
    if (set_back_ms_ != 0 && milliseconds + kLeastSetBackMs / 2 >= set_back_ms_) {
        // A clock that comes forward as far as it went back has been put right. One that comes
        // further may have been, if that would explain a good part of the gap.
        const uint64_t beyond = time_between(set_back_ms_, milliseconds);
        if (beyond < kHourMs) milliseconds = beyond;
        is_doubtful = beyond >= kHourMs && (is_doubtful || set_back_ms_ >= milliseconds / 10);
        set_back_ms_ = 0;
    }
    if (!absence_) absence_.emplace(session().world().pet);
    if (eva.paused || eva.time_away == TimeAway::Waits) {
        absence_->waited_ms += milliseconds;
        return;
    }
    if (is_doubtful && absence_->before_gap.empty())
        absence_->before_gap = vault_.shelf().put(as_now());
    live_on(session(), milliseconds, history_, *absence_);
}

const Absence* Keeper::absence() {
    if (absence_ && !away_from_ms_ && !is_worth_telling(*absence_)) absence_.reset();
    return absence_ && !away_from_ms_ ? &*absence_ : nullptr;
}

void Keeper::forget_absence() {
    absence_.reset();
    save_pet();
}

bool Keeper::is_save_due() {
    if (!saved_ || mark() != saved_mark_) return true;
    const bool works = vault_.saving() == Saving::Works;
    const bool has_moved =
        to_count(basics_of(session().world()).tick) != to_count(basics_of(saved_->save.world).tick);
    const bool catches_up = works && app_.profile().kept.time_away == TimeAway::LivesOn;
    return (has_moved || !works) &&
           has_passed(catches_up ? kSaveLivingOnEveryMs : kSaveEveryMs, saved_->saved_ms, now_ms_);
}

void Keeper::save_pet() {
    if (is_elsewhere()) return;
    note(history_, session().world().pet);
    const bool has_changed = mark() != saved_mark_;
    // Firefox asks the player, so the request waits for something that the player did.
    if (has_changed && !std::exchange(asked_to_persist_, true)) storage_.ask_to_persist();
    saved_ = as_now();
    saved_mark_ = mark();
    vault_.save_pet(*saved_);
    has_unsaved_care_ = vault_.saving() != Saving::Works && (has_unsaved_care_ || has_changed);
}

void Keeper::save_preferences(bool is_last_chance) {
    Profile& profile = app_.profile();
    Preferences preferences{profile.settings, profile.best, profile.hints_seen};
    if (preferences == saved_preferences_ && !preferences_failed_) return;
    // A record may rise many times in a game, and writing to a disk could make that stutter.
    if (preferences.settings == saved_preferences_.settings && !is_last_chance &&
        !has_passed(kSaveEveryMs, preferences_ms_, now_ms_)) {
        return;
    }
    const bool is_hints_alone = preferences.settings == saved_preferences_.settings &&
                                preferences.best == saved_preferences_.best;
    const Trouble trouble = vault_.save_preferences(preferences);
    if (!trouble.empty() && !is_hints_alone && vault_.saving() == Saving::Works &&
        !std::exchange(told_of_preferences_, true)) {
        app_.toast("The settings and best scores cannot be saved: " + trouble + '.');
    }
    preferences_failed_ = !trouble.empty();
    told_of_preferences_ &= preferences_failed_;
    preferences_ms_ = now_ms_;
    profile.settings = preferences.settings;
    profile.best = preferences.best;
    profile.hints_seen = preferences.hints_seen;
    saved_preferences_ = preferences;
}

void Keeper::update() {
    const Saving before = vault_.saving();
    const uint64_t last_ms = std::exchange(now_ms_, read_clock(app_));
    if (time_between(now_ms_, last_ms) >= kLeastSetBackMs) set_back_ms_ = last_ms - now_ms_;
    if (const auto from_ms = std::exchange(away_from_ms_, std::nullopt)) {
        time_missed(time_between(*from_ms, now_ms_));
    }
    if (app_.profile().kept.born && !is_elsewhere()) {
        note(history_, session().world().pet);
        if (is_save_due()) save_pet();
    }
    if (has_passed(kLookEveryMs, looked_ms_, now_ms_) || vault_.saving() != before) {
        looked_ms_ = now_ms_;
        follow_other_windows();
    }
    save_preferences(false);
    if (vault_.saving() != before) app_.keep_drawing();
}

void Keeper::leaving() {
    save_preferences(true);
    if (!app_.profile().kept.born) return;
    if (app_.shown_session() == &session() && session().is_running() &&
        !app_.profile().kept.paused) {
        session().run(kTicksForQueuedActions);
    }
    save_pet();
    follow_other_windows();
}

}  // namespace menagerie::app::keep
