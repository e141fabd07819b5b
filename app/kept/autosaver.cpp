#include "app/kept/autosaver.hpp"

#include "app/kept/local_time.hpp"
#include "app/kept/time_away.hpp"
#include "app/kept/wording.hpp"
#include "app/storage/wall_clock.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

// The most that a crash can take from a pet who waits. It never takes an action.
constexpr uint64_t kSaveEveryMs = 5000;
// One who lives on loses nothing, since she catches up.
constexpr uint64_t kSaveLivingOnEveryMs = host::kMinuteMs;
constexpr uint64_t kLookEveryMs = 500;
constexpr uint64_t kDoubtfulGapMs = 30 * host::kDayMs;
// Less than this is a clock being tuned.
constexpr uint64_t kLeastSetBackMs = host::kMinuteMs;
// Actions reach the world one a tick, and no frame brings more than these.
constexpr uint64_t kTicksForQueuedActions = 8;

uint64_t read_clock(App& app) { return whole_ms(app.platform().wall_clock_ms()); }

std::string new_window_word(Platform& platform) {
    std::string word = std::to_string(platform.random_seed());
    return word + '-' + std::to_string(platform.random_seed());
}

}  // namespace

Autosaver::Autosaver(App& app, Storage& storage)
    : app_(app),
      storage_(storage),
      store_(storage, new_window_word(app.platform())),
      now_ms_(read_clock(app)) {
    open_pet();
}

Autosaver::Mark Autosaver::mark() {
    return {session().generation(), session().recording().lines.size(), app_.profile().kept};
}

StoredPet Autosaver::as_now() {
    return {app_.kept_save(), now_ms_,         app_.profile().kept.paused,
            diary_,           absence_,        set_back_ms_,
            born_ms_,         mother_born_ms_, has_news_};
}

void Autosaver::adopt(StoredPet pet) {
    migrate(pet.save.world);
    app_.adopt(pet.save);
    app_.profile().kept.paused = pet.paused;
    diary_ = pet.diary;
    note_in(diary_, pet.save.world);
    born_ms_ = birth_of(pet);
    mother_born_ms_ = pet.mother_born_ms;
    absence_.reset();
    away_from_ms_.reset();
    saved_ = std::move(pet);
}

void Autosaver::adopt_stored(const StoredPet& pet) {
    if (std::exchange(has_unsaved_care_, false)) {
        store_.shelf().put(as_now());
        store_.shelf().write();
        app_.toast(app_.profile().kept.name +
                   worded(" had not been saved in this window. {She} is {on} the {shelf}."));
    }
    adopt(pet);
    set_back_ms_ = pet.set_back_ms;
    has_news_ = pet.has_news;
}

void Autosaver::open_pet() {
    if (const auto pet = store_.open_pet()) {
        adopt_stored(*pet);
        absence_ = pet->absence;
        now_ms_ = pet->saved_ms;
        away_from_ms_ = now_ms_;
    }
    saved_mark_ = mark();
}

// This window shows her as the other one saves her. She is paused here, so that only one calls.
void Autosaver::follow_other_windows() {
    store_.look_for_other_windows();
    if (!is_elsewhere()) return;
    if (app_.profile().kept.born && mark() != saved_mark_) has_unsaved_care_ = true;
    if (const auto pet = store_.peek_at_pet()) adopt_stored(*pet);
    store_.shelf().write();
    app_.profile().kept.paused = true;
    saved_mark_ = mark();
}

void Autosaver::bring_here() {
    follow_other_windows();
    if (!is_elsewhere()) return;
    open_pet();
    update();
}

void Autosaver::take_in(const Newcomer& newcomer, const std::string& falling) {
    bring_here();
    now_ms_ = read_clock(app_);
    if (app_.profile().kept.born) store_.shelf().put(as_now());
    adopt(newcomer.stored);
    // A code does not say when she was born.
    if (born_ms_ == 0) born_ms_ = birth_of(as_now());
    if (newcomer.birth) session().restart(host::recording_from(*newcomer.birth));
    const bool was_migrated = rules_of(session().world()) != rules_of(newcomer.stored.save.world);
    has_news_ = was_migrated && keeping().news != nullptr;
    save_pet();
    if (!falling.empty()) store_.shelf().take_off(falling);
    // Until she is saved in her new place, she keeps her old one too. If she was migrated, the
    // old one stays until the player lets it go.
    if (!newcomer.place.empty() && !was_migrated && store_.saving() == Saving::Works)
        store_.shelf().take_off(newcomer.place);
}

bool Autosaver::hand_down(Action action, bool (*is_ready)(const AnyWorld& world),
                          const std::string& name) {
    follow_other_windows();
    if (is_elsewhere()) return false;
    session().run(kTicksForQueuedActions);
    if (!is_ready(session().world())) return false;
    // The store writes the shelf first, and leaves the mother stored as the pet if that fails.
    store_.shelf().put(as_now());
    session().queue(action);
    session().run(1);
    mother_born_ms_ = std::exchange(born_ms_, now_ms_);
    diary_.reset();
    absence_.reset();
    app_.profile().kept.name = name;
    app_.profile().kept.paused = false;
    save_pet();
    return true;
}

// Whether this window may change her.
bool Autosaver::is_players_own() {
    return app_.profile().kept.born && !is_elsewhere() && session().watched() == nullptr;
}

void Autosaver::keep_time(uint64_t wall_ms) {
    if (keeping().keep_time == nullptr || !is_players_own() || app_.profile().kept.paused ||
        !session().is_running() || session().speed != 1)
        return;
    const std::optional<uint32_t> second = local_second_of_day(app_.platform(), wall_ms);
    if (!second) return;
    // This is no care of the player's, and can be done again, so it calls for no save.
    const bool was_saved = mark() == saved_mark_;
    keeping().keep_time(session(), *second);
    if (was_saved) saved_mark_ = mark();
}

uint32_t Autosaver::hand_rewards_over() {
    if (!is_players_own() || away_from_ms_) return 0;
    const uint32_t count = rewards_.hand_to(session());
    if (count != 0) save_pet();
    return count;
}

void Autosaver::reward() {
    rewards_.add(new_window_word(app_.platform()));
    follow_other_windows();
    hand_rewards_over();
    const KeptPet& kept = app_.profile().kept;
    app_.toast(kept.born && takes_rewards(session().world())
                   ? worded("You won a {reward} for ") + kept.name + '!'
                   : worded("You won a {reward}! It waits for your next {pet}."));
}

host::Save Autosaver::current_save() {
    follow_other_windows();
    host::Save save = app_.kept_save();
    if (is_elsewhere() && saved_ && !saved_->paused && save.time_away == TimeAway::LivesOn) {
        Session ahead(host::recording_from(save));
        ahead.run(time_between(saved_->saved_ms, read_clock(app_)));
        save.world = ahead.world();
    }
    return save;
}

void Autosaver::time_missed(uint64_t milliseconds) {
    const KeptPet& pet = app_.profile().kept;
    // A pet who has just been opened is about to catch up by the wall clock.
    if (!pet.born || away_from_ms_ || is_elsewhere() || is_finished(session().world())) return;
    bool is_doubtful = milliseconds >= kDoubtfulGapMs;
    if (set_back_ms_ != 0 && milliseconds + kLeastSetBackMs / 2 >= set_back_ms_) {
        // A clock that comes forward as far as it went back has been put right. One that comes
        // further may have been, if that would explain a good part of the gap.
        const uint64_t beyond = time_between(set_back_ms_, milliseconds);
        if (beyond < host::kHourMs) milliseconds = beyond;
        is_doubtful = beyond >= host::kHourMs && (is_doubtful || set_back_ms_ >= milliseconds / 10);
        set_back_ms_ = 0;
    }
    Absence& absence = absence_ ? *absence_ : absence_.emplace(session().world());
    if (pet.paused || pet.time_away == TimeAway::Waits) {
        absence.waited_ms += milliseconds;
        has_waited_ = true;
        return;
    }
    keep_time(time_between(milliseconds, read_clock(app_)));
    if (is_doubtful && absence.before_gap.empty())
        absence.before_gap = store_.shelf().put(as_now());
    live_on(session(), milliseconds, diary_, absence);
}

const Absence* Autosaver::absence() {
    if (absence_ && !away_from_ms_ && !is_worth_telling(*absence_)) absence_.reset();
    return absence_ && !away_from_ms_ ? &*absence_ : nullptr;
}

void Autosaver::forget_absence() {
    absence_.reset();
    save_pet();
}

void Autosaver::forget_news() {
    has_news_ = false;
    save_pet();
}

bool Autosaver::is_save_due() {
    if (mark() != saved_mark_ || !saved_) return true;
    const StoredPet& saved = *saved_;
    const bool works = store_.saving() == Saving::Works;
    const bool has_moved =
        to_count(basics_of(session().world()).tick) != to_count(basics_of(saved.save.world).tick);
    const bool catches_up = works && app_.profile().kept.time_away == TimeAway::LivesOn;
    return (has_moved || !works) &&
           has_passed(catches_up ? kSaveLivingOnEveryMs : kSaveEveryMs, saved.saved_ms, now_ms_);
}

void Autosaver::save_pet() {
    if (is_elsewhere()) return;
    note_in(diary_, session().world());
    const bool has_changed = mark() != saved_mark_;
    // Firefox asks the player, so the request waits for something that the player did.
    if (has_changed && !std::exchange(asked_to_persist_, true)) storage_.ask_to_persist();
    saved_mark_ = mark();
    store_.save_pet(saved_.emplace(as_now()));
    if (store_.saving() == Saving::Works) rewards_.forget_handed();
    has_unsaved_care_ = store_.saving() != Saving::Works && (has_unsaved_care_ || has_changed);
}

void Autosaver::update() {
    const Saving before = store_.saving();
    const uint64_t last_ms = std::exchange(now_ms_, read_clock(app_));
    if (time_between(now_ms_, last_ms) >= kLeastSetBackMs) set_back_ms_ = last_ms - now_ms_;
    if (const auto from_ms = std::exchange(away_from_ms_, std::nullopt)) {
        time_missed(time_between(*from_ms, now_ms_));
    }
    // One who stands still falls ever further behind, so she is put right when she moves again.
    const bool moves =
        app_.shown_session() == &session() ||
        (app_.profile().kept.time_away == TimeAway::LivesOn && app_.transport().own() == nullptr);
    if (!std::exchange(has_waited_, false) && moves) keep_time(now_ms_);
    if (app_.profile().kept.born && !is_elsewhere()) {
        note_in(diary_, session().world());
        if (is_save_due()) save_pet();
    }
    if (has_passed(kLookEveryMs, looked_ms_, now_ms_) || store_.saving() != before) {
        looked_ms_ = now_ms_;
        follow_other_windows();
        if (const uint32_t count = hand_rewards_over(); count != 0) {
            app_.toast(app_.profile().kept.name + " has " +
                       host::counted(count, worded("new {reward}")) + '.');
        }
    }
    if (store_.saving() != before) app_.keep_drawing();
}

void Autosaver::leaving() {
    if (!app_.profile().kept.born) return;
    if (app_.shown_session() == &session() && session().is_running() &&
        !app_.profile().kept.paused) {
        session().run(kTicksForQueuedActions);
    }
    save_pet();
    follow_other_windows();
}

}  // namespace menagerie::app
