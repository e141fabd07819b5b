#include "app/viewer/recordings.hpp"

#include "app/catalog/words.hpp"
#include "app/dialog_parts.hpp"
#include "app/text/time_words.hpp"
#include "app/viewer/saved_game.hpp"

namespace menagerie::app {
namespace {

constexpr float kBarPoints = 14;

struct Listed {
    std::string which;
    const host::Recording* recording;
    std::optional<uint32_t> last_fingerprint;
};

std::vector<Listed> list_recordings(App& app) {
    std::vector<Listed> list;
    const Session* shown = app.shown_session();
    if (shown != nullptr && shown->whole().end != 0)
        list.push_back({"this game", &shown->whole(), shown->last_fingerprint()});
    int left = 0;
    int cut = 0;
    for (const PastGame& game : app.past_games().all()) {
        const int count = ++(game.was_cut ? cut : left);
        const std::string first = game.was_cut ? "the whole game" : "the last game";
        const std::string later = game.was_cut ? "whole game " : "earlier game ";
        list.push_back({count == 1 ? first : later + std::to_string(count), &game.recording,
                        game.last_fingerprint});
    }
    return list;
}

// Returns whether the player wants to watch it.
bool draw_recording(std::optional<SavedGame>& saving, const Listed& listed, bool is_first) {
    const host::Recording& recording = *listed.recording;
    ui::paragraph(host::capitalised(listed.which) + ": " + host::catalog(recording.game()).name +
                  ", " + host::clock_text(recording.end / kTicksPerSecond));
    const float width = ui::shared_width(2);
    if (ui::button("Save", {.icon = "save",
                            .colour = kAccent,
                            .width = width,
                            .is_default = is_first,
                            .id = "Save " + listed.which})) {
        saving.emplace(recording, listed.last_fingerprint);
    }
    ImGui::SameLine();
    return ui::button("Watch", {.icon = "resume", .width = width, .id = "Watch " + listed.which});
}

// Returns whether it stays open.
bool draw_recordings(App& app, Files& files, std::optional<SavedGame>& saving) {
    const std::vector<Listed> list = list_recordings(app);
    const host::Recording* chosen = nullptr;
    const bool open = ui::begin_dialog("Recordings");
    if (list.empty())
        ui::paragraph("Every game is recorded as you play. Come back here to save or watch it.");
    if (ui::button("Open a recording",
                   {.icon = "open", .width = ui::kFullWidth, .is_default = list.empty()}))
        files.choose();
    for (const Listed& listed : list) {
        if (draw_recording(saving, listed, &listed == list.data())) chosen = listed.recording;
    }
    ui::end_dialog();
    if (chosen != nullptr) app.watch(*chosen);
    return open;
}

// Returns whether the player goes on waiting.
bool draw_progress(const SavedGame& saving) {
    const bool open = ui::begin_dialog("Saving");
    ui::paragraph("Playing it to its end, so that the file can say how it ends.");
    ui::bar(ui::reserve(kBarPoints), saving.progress(), kAccent);
    const bool cancels = ui::button("Cancel", {.width = ui::kFullWidth});
    ui::end_dialog();
    return open && !cancels;
}

class Recordings final : public Feature {
  public:
    explicit Recordings(std::shared_ptr<Files> files) : files_(std::move(files)) {}

    void update(App& app) override {
        if (app.past_games().take_news_of_cut())
            app.toast("The whole game is kept in the menu, under Recordings.");
        if (app.route().dialog != "recordings") saving_.reset();
        save(app);
    }

    Dialog make_dialog(App& app, std::string_view name) override {
        if (name != "recordings") return {};
        return [&app, this] {
            const bool open = draw_recordings(app, *files_, saving_);
            save(app);
            return open;
        };
    }

    bool draw_prompt(App& /*app*/) override {
        if (!saving_) return false;
        if (!draw_progress(*saving_)) saving_.reset();
        return true;
    }

    void add_toolbar_buttons(App& app, std::vector<Command>& buttons) override {
        const Session* shown = app.shown_session();
        if (shown != nullptr && shown->game() != host::kept_game() && shown->watched() == nullptr &&
            is_finished(shown->world()))
            buttons.push_back(opener(app, "Save or watch this game", "record", "recordings"));
    }

    void add_menu_entries(App& app, std::vector<Command>& entries) override {
        entries.push_back(opener(app, "Recordings", "record", "recordings"));
    }

  private:
    void save(App& app) {
        if (!saving_) return;
        app.keep_drawing();
        const std::optional<std::string> text = saving_->work();
        if (!text) return;
        files_->offer(saving_->file_name(), *text);
        saving_.reset();
    }

    std::shared_ptr<Files> files_;
    std::optional<SavedGame> saving_;
};

}  // namespace

std::unique_ptr<Feature> make_recordings_feature(std::shared_ptr<Files> files) {
    return std::make_unique<Recordings>(std::move(files));
}

}  // namespace menagerie::app
