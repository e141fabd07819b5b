#include "app/viewer/recordings.hpp"

#include "app/catalog/words.hpp"
#include "app/storage/notice.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

struct Listed {
    std::string which;
    const host::Recording* recording;
};

std::string file_name_of(const host::Recording& recording) {
    const std::string seed = recording.save ? "" : '-' + std::to_string(recording.setup.seed);
    return host::catalog(recording.game()).name + seed + ".rec";
}

std::vector<Listed> list_recordings(App& app) {
    std::vector<Listed> list;
    const Session* shown = app.shown_session();
    if (shown != nullptr && shown->whole().end != 0) list.push_back({"this game", &shown->whole()});
    int left = 0;
    int cut = 0;
    for (const PastGame& game : app.past_games().all()) {
        const int count = ++(game.was_cut ? cut : left);
        const std::string first = game.was_cut ? "the whole game" : "the last game";
        const std::string later = game.was_cut ? "whole game " : "earlier game ";
        list.push_back({count == 1 ? first : later + std::to_string(count), &game.recording});
    }
    return list;
}

// Returns whether the player wants to watch it.
bool draw_recording(Files& files, const Listed& listed, bool is_first) {
    const host::Recording& recording = *listed.recording;
    ui::paragraph(host::capitalised(listed.which) + ": " + host::catalog(recording.game()).name +
                  ", " + host::clock_text(recording.end / kTicksPerSecond));
    const float width = ui::shared_width(2);
    if (ui::button("Save", {.icon = "save",
                            .colour = kAccent,
                            .width = width,
                            .is_default = is_first,
                            .id = "Save " + listed.which})) {
        files.offer(file_name_of(recording), host::to_text(recording));
    }
    ImGui::SameLine();
    return ui::button("Watch", {.icon = "resume", .width = width, .id = "Watch " + listed.which});
}

// Returns whether it stays open.
bool draw_recordings(App& app, Files& files) {
    const std::vector<Listed> list = list_recordings(app);
    const host::Recording* chosen = nullptr;
    const bool open = ui::begin_dialog("Recordings");
    if (list.empty())
        ui::paragraph("Every game is recorded as you play. Come back here to save or watch it.");
    if (ui::button("Open a recording",
                   {.icon = "open", .width = ui::kFullWidth, .is_default = list.empty()}))
        files.choose();
    for (const Listed& listed : list) {
        if (draw_recording(files, listed, &listed == list.data())) chosen = listed.recording;
    }
    ui::end_dialog();
    if (chosen != nullptr) app.watch(*chosen);
    return open;
}

class Recordings final : public Feature {
  public:
    explicit Recordings(std::shared_ptr<Files> files) : files_(std::move(files)) {}

    void update(App& app) override {
        if (app.past_games().take_news_of_cut())
            app.toast("The whole game is kept in the menu, under Recordings.");
    }

    Dialog make_dialog(App& app, std::string_view name) override {
        if (name != "recordings") return {};
        return [&app, this] { return draw_recordings(app, *files_); };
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
    std::shared_ptr<Files> files_;
};

}  // namespace

std::unique_ptr<Feature> make_recordings_feature(std::shared_ptr<Files> files) {
    return std::make_unique<Recordings>(std::move(files));
}

}  // namespace menagerie::app
