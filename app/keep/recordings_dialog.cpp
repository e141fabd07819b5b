#include "app/catalog/words.hpp"
#include "app/keep/dialogs.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app::keep {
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

}  // namespace

Dialog make_recordings_dialog(Desk desk) {
    return [desk] {
        const std::vector<Listed> list = list_recordings(desk.app);
        const host::Recording* chosen = nullptr;
        const bool open = ui::begin_dialog("Recordings");
        if (list.empty())
            ui::paragraph(
                "Every game is recorded as you play. Come back here to save or watch it.");
        if (ui::button("Open a recording",
                       {.icon = "open", .width = ui::kFullWidth, .is_default = list.empty()}))
            desk.files.choose();
        for (const Listed& listed : list) {
            if (draw_recording(desk.files, listed, &listed == list.data()))
                chosen = listed.recording;
        }
        ui::end_dialog();
        if (chosen != nullptr) desk.app.watch(*chosen);
        return open;
    };
}

}  // namespace menagerie::app::keep
