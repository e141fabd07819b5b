#include "app/app.hpp"

#include <cmath>

#include "app/catalog/catalog.hpp"
#include "app/catalog/program.hpp"
#include "app/gfx/fonts.hpp"
#include "app/gfx/gpu.hpp"
#include "app/gfx/paint.hpp"
#include "app/probe.hpp"
#include "app/report.hpp"
#include "app/scores.hpp"
#include "app/screens/chrome.hpp"
#include "app/screens/dialogs.hpp"
#include "app/screens/screen.hpp"
#include "app/sound/speaker.hpp"

namespace menagerie::app {
namespace {

// A longer gap between two updates is a sleep, and not a slow frame.
constexpr double kSleepMs = 5000;
constexpr double kLongestAnimationStepMs = 100;
// Dear ImGui needs a frame to take an event in, and another to show what came of it.
constexpr int kFramesToSettle = 3;
constexpr double kToastMs = 3000;
constexpr double kToastMsPerByte = 50;

}  // namespace

App::App(Platform& platform, Route route)
    : platform_(platform),
      context_(platform),
      speaker_(std::make_unique<Speaker>()),
      features_(make_features(races_)),
      route_(std::move(route)) {
    gpu::open();
    set_opening_title(host::program().title);
    for (const GameId game : host::games()) {
        sessions_.push_back(std::make_unique<Session>(
            host::recording_from(host::newest_setup(game, platform.random_seed()))));
        for (const auto make_feature : front_end_of(game).features)
            features_.push_back(make_feature());
    }
    for (const auto& feature : features_) feature->start(*this);
    change_screens();
    keep_drawing();
}

App::~App() { gpu::close(); }

Screen& App::screen() { return override_screen_ ? *override_screen_ : *screen_; }

Session* App::shown_session() { return screen().session(); }

Session* App::kept_session() {
    const std::optional<GameId> game = host::kept_game();
    return game ? &session(*game) : nullptr;
}

host::Save App::kept_save() {
    return {kept_session()->world(), profile_.kept.name, profile_.kept.time_away};
}

void App::adopt(const host::Save& save) {
    kept_session()->restart(host::recording_from(save));
    profile_.kept = {true, save.name.empty() ? default_pet_name() : save.name, save.time_away,
                     false};
    keep_drawing();
}

void App::offer_newborn(const Setup& setup, const KeptPet& pet) {
    for (const auto& feature : features_) feature->offer_newborn(*this, setup, pet);
}

std::optional<Call> App::call() {
    if (!profile_.kept.born) return std::nullopt;
    return front_end_of(kept_session()->game())
        .call_of(kept_session()->world(), profile_.kept.name);
}

void App::open_file(const std::string& path) {
    for (const auto& feature : features_) feature->open_file(*this, path);
    keep_drawing();
}

void App::toast(const std::string& words) {
    toast_ = words;
    toast_left_ms_ = kToastMs + kToastMsPerByte * static_cast<double>(words.size());
    platform_.announce(words);
    keep_drawing();
}

void App::copy(const std::string& text, const std::string& claim) {
    copying_ = {text, claim};
    platform_.copy(text);
}

void App::finish_copying() {
    const std::optional<bool> copied = platform_.take_copied();
    if (!copied || !copying_) return;
    if (*copied) {
        toast(copying_->claim);
    } else {
        prompt(make_copy_dialog(copying_->text));
    }
    copying_.reset();
}

void App::enter_scores() {
    for (const auto& players : sessions_)
        enter_score(profile_.best, transport_.latest_of(*players));
}

void App::keep_drawing() { frames_wanted_ = kFramesToSettle; }

bool App::reduced_motion() {
    return profile_.settings.reduce_motion || platform_.prefers_reduced_motion();
}

void App::lose_focus() {
    inputs_.release_all();
    screen().interrupt();
}

void App::leave() {
    for (const auto& feature : features_) feature->leaving(*this);
}

void App::set_hidden(bool hidden) {
    hidden_ = hidden;
    was_hidden_ = true;
    keep_drawing();
    if (!hidden) return;
    lose_focus();
    leave();
}

void App::miss_time(double milliseconds) {
    screen().interrupt();
    const auto whole = static_cast<uint64_t>(std::llround(milliseconds));
    for (const auto& feature : features_) feature->time_missed(*this, whole);
}

void App::pass_time(double milliseconds) {
    screen().pass_time(*this, milliseconds);
    const KeptPet& pet = profile_.kept;
    if (pet.born && !pet.paused &&
        (shown_session() == kept_session() || pet.time_away == TimeAway::LivesOn)) {
        kept_session()->pass_time(milliseconds);
    }
}

void App::try_volume(int percent) {
    tried_volume_percent_ = percent;
    play_cues();
    speaker_->play_all(cue_bit(Cue::Relic));
}

void App::play_cues() {
    const Settings& settings = profile_.settings;
    const int percent =
        tried_volume_percent_.value_or(settings.muted ? 0 : settings.volume_percent);
    speaker_->set_volume(platform_.may_sound() ? static_cast<float>(percent) / 100 : 0);
    if (Session* shown = shown_session()) speaker_->play_all(shown->take_cues());
    if (Session* kept = kept_session())
        speaker_->play_all(kept->take_cues() & front_end_of(kept->game()).calling_cues);
    speaker_->rest_if_quiet();
}

void App::show_status() {
    const std::optional<Call> wanted = call();
    const std::string title =
        (wanted ? "(!) " + wanted->words + " · " : "") + host::program().title;
    if (std::exchange(title_, title) != title) {
        platform_.show_status(title, wanted ? "icons/" + wanted->icon : "icon");
        keep_drawing();
    }
    const auto announcement_of =
        profile_.kept.born ? front_end_of(kept_session()->game()).announcement_of : nullptr;
    if (announcement_of == nullptr) return;
    const std::string announcement = announcement_of(kept_session()->world(), profile_.kept.name);
    if (std::exchange(announcement_, announcement) == announcement) return;
    platform_.announce(announcement);
    keep_drawing();
}

void App::update(double now_ms) {
    // The steady clock may stand still during a sleep, and the wall clock may be set back.
    const double wall_ms = platform_.wall_clock_ms();
    const double steady_gap = last_update_ms_ ? std::max(now_ms - *last_update_ms_, 0.0) : 0;
    const double wall_gap = last_update_ms_ ? wall_ms - last_wall_ms_ : 0;
    const double gap = wall_gap > steady_gap + kSleepMs ? wall_gap : steady_gap;
    // Play begins with the first frame that can be seen.
    if (gpu::has_context()) last_update_ms_ = now_ms;
    last_wall_ms_ = wall_ms;

    change_screens();
    inputs_.set_time(now_ms);
    if (!hidden_) inputs_.gamepad(platform_.gamepad());
    if (inputs_.take_activity()) keep_drawing();
    if (std::exchange(was_hidden_, hidden_) || gap > kSleepMs) {
        miss_time(gap);
    } else {
        pass_time(gap);
        toast_left_ms_ -= gap;
    }
    enter_scores();
    finish_copying();
    for (const auto& feature : features_) feature->update(*this);
    change_screens();
    play_cues();
    // A new title or icon makes the browser redraw its tab, which would delay the first frame.
    if (gpu::has_context()) show_status();
    if (toast_left_ms_ <= 0 && !toast_.empty()) {
        toast_.clear();
        keep_drawing();
    }
}

Rect App::draw_screen() {
    Rect area = ui::screen();
    fill(area, kPaper);
    for (const auto& feature : features_) feature->draw_panel(*this, area);
    change_screens();
    const Clip clip(area);
    screen().draw(*this, area);
    clicked_machine_.reset();
    if (ImGui::IsMouseClicked(0) && ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered()) {
        clicked_machine_ = screen().machine_at(ImGui::GetMousePos());
    }
    return area;
}

void App::draw(const ui::Viewport& viewport) {
    const double now_ms = last_update_ms_.value_or(0);
    const double elapsed_ms = now_ms - std::exchange(last_draw_ms_, now_ms);
    frame_seconds_ =
        static_cast<float>(std::clamp(elapsed_ms, 0.0, kLongestAnimationStepMs) / 1000);
    --frames_wanted_;
    inputs_.set_points_per_unit(viewport.pixels_per_unit / ui::pixels_per_point(viewport));
    inputs_.begin_frame(frame_seconds_);
    hints_.begin_frame();

    ui::begin_frame(viewport, frame_seconds_);
    const Rect area = draw_screen();
    draw_dialogs();
    if (ui::shortcut(ImGuiKey_M)) profile_.settings.muted = !profile_.settings.muted;
    if (!toast_.empty()) draw_toast(toast_);
    ui::end_frame();
    gpu::end_frame();

    if (ui::is_dialog_open()) inputs_.stop_steering();
    const Scene scene{screens_made_, ui::cards_shown(), area.size()};
    if (std::exchange(scene_, scene) != scene) inputs_.begin_scene();
    if (!gpu::is_opening()) show_trail();
    if (ui::is_unsettled() || is_sharpening()) keep_drawing();
    if (probe::is_on()) report_state(*this, screen().name());
}

}  // namespace menagerie::app
