#include "app/report.hpp"

#include "app/catalog/words.hpp"
#include "app/gfx/paint.hpp"
#include "app/probe.hpp"
#include "app/sound/speaker.hpp"

namespace menagerie::app {
namespace {

std::string summary_of(const host::Recording& recording) {
    return "{\"game\":" + host::json_string(host::catalog(recording.game()).name) +
           ",\"seed\":" + std::to_string(recording.setup.seed) +
           ",\"end\":" + std::to_string(recording.end) + '}';
}

// "own" has the player's games that are not kept, and "past" those that stay on offer.
void report_recordings(App& app) {
    std::string own;
    for (const GameId game : host::games()) {
        if (game != host::kept_game())
            own += ',' + summary_of(app.transport().latest_of(app.session(game)).whole());
    }
    std::string past;
    for (const PastGame& game : app.past_games().all()) past += ',' + summary_of(game.recording);
    probe::note_value("own", '[' + own.erase(0, 1) + ']');
    probe::note_value("past", '[' + past.erase(0, 1) + ']');
}

}  // namespace

void report_state(App& app, std::string_view screen_name) {
    const Profile& profile = app.profile();
    probe::note_value("screen", host::json_string(screen_name));
    probe::note_value("route", host::json_string(query_of(app.route())));
    probe::note_value("frame", std::to_string(ImGui::GetFrameCount()));
    probe::note_value("focus", host::json_string(ui::focused_label()));
    probe::note_value("dialog", host::json_flag(ui::is_dialog_open()));
    probe::note_value("settled", host::json_flag(!ui::is_unsettled() && !app.inputs().is_wary()));
    probe::note_value("resting", host::json_flag(!app.wants_frame()));
    probe::note_value("sharp", host::json_flag(!is_sharpening()));
    probe::note_value("muted", host::json_flag(profile.settings.muted));
    std::string best;
    for (const int value : profile.best.values) best += ',' + std::to_string(value);
    probe::note_value("best", '[' + best.erase(0, 1) + ']');
    std::string heard;
    for (uint8_t cue = 0; cue < count_of<Cue>(); ++cue) {
        if ((app.speaker().played() >> cue & 1U) != 0) heard += host::names<Cue>()[cue] + ' ';
    }
    probe::note_value("heard", host::json_string(heard));
    probe::note_value("name", profile.kept.born ? host::json_string(profile.kept.name) : "null");
    const auto note_session = [](std::string_view key, const Session* session) {
        probe::note_value(
            key, session != nullptr ? host::world_json(session->tick(), session->world()) : "null");
    };
    note_session("game", app.shown_session());
    note_session("kept", profile.kept.born ? app.kept_session() : nullptr);
    report_recordings(app);
    for (const auto& feature : app.features()) feature->report(app);
}

}  // namespace menagerie::app
