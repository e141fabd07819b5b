#include "app/keep/keep.hpp"

#include "app/host/words.hpp"
#include "app/keep/opened.hpp"
#include "app/keep/pet_dialogs.hpp"
#include "app/keep/viewer.hpp"
#include "app/screens/chrome.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app::keep {
namespace {

std::string file_name_of(const host::Recording& recording) {
    const std::string seed = recording.save ? "" : '-' + std::to_string(recording.setup.seed);
    return host::catalog(recording.game()).name + seed + ".rec";
}

class Keep final : public Feature {
  public:
    void start(App& app) override {
        keeper_.emplace(app, *storage_);
        dialogs_.emplace(app, *keeper_, *files_);
        viewer_.emplace(app);
    }

    void update(App& app) override {
        keeper_->update();
        if (auto arrival = files_->take_arrival()) open(std::move(*arrival));
        if (const std::string news = files_->take_news(); !news.empty()) app.toast(news);
        viewer_->update();
    }

    void leaving(App& /*app*/) override { keeper_->leaving(); }

    void time_missed(App& /*app*/, uint64_t milliseconds) override {
        keeper_->time_missed(milliseconds);
    }

    void open_file(App& /*app*/, const std::string& path) override { files_->open_path(path); }

    Session* session_override() override { return viewer_->session(); }

    void screen_changing(App& app) override {
        const Session* shown = app.shown_session();
        // Eva's recording needs no copy: it goes on, and her own screen offers it.
        if (shown != nullptr && shown->game() != GameId::Pet && shown->tick() != 0 &&
            shown->watched() == nullptr) {
            last_game_ = shown->recording();
        }
        viewer_->stop();
    }

    void add_toolbar_buttons(App& app, std::vector<Command>& buttons) override {
        dialogs_->add_toolbar_buttons(buttons);
        const Session* shown = app.shown_session();
        if (shown != nullptr && shown->game() != GameId::Pet && shown->watched() == nullptr &&
            is_finished(shown->world())) {
            buttons.push_back({"Save or watch this game", "record", [this] { listing_ = true; }});
        }
    }

    void add_menu_entries(App& /*app*/, std::vector<Command>& entries) override {
        dialogs_->add_menu_entries(entries);
        entries.push_back({"Recordings", "record", [this] { listing_ = true; }});
    }

    void draw_panel(App& /*app*/, Rect& area) override { viewer_->draw_bar(area); }

    void draw_dialogs(App& app) override {
        // One at a time: two stacked dialogs would take the focus from each other.
        if (files_->draw_dialog() || dialogs_->draw()) {
            app.dialog = App::Dialog::None;
        } else if (listing_) {
            draw_recordings(app);
        }
    }

  private:
    // The game on the screen only waits meanwhile, so it does not become the last game.
    void watch(const host::Recording& recording) {
        std::optional<host::Recording> last_game = last_game_;
        viewer_->watch(recording);
        last_game_ = std::move(last_game);
    }

    void open(Arrival arrival) {
        if (!arrival.bytes) {
            return dialogs_->tell("Cannot open it", host::capitalised(arrival.bytes.error()) + '.');
        }
        auto opened = parse_opened(std::move(*arrival.bytes));
        if (!opened) return dialogs_->tell("Cannot open it", arrival.name + ": " + opened.error());
        listing_ = false;
        if (opened->pet) return dialogs_->offer_pet(std::move(*opened->pet));
        dialogs_->close();
        watch(*opened->recording);
    }

    // Returns whether the player wants to watch it.
    bool draw_recording(const std::string& which, const host::Recording& recording) {
        ui::paragraph(host::capitalised(which) + ": " + host::catalog(recording.game()).name +
                      ", " + clock_text(recording.end / kTicksPerSecond));
        const float width = ui::shared_width(2);
        if (ui::button("Save", {.icon = "save",
                                .colour = kAccent,
                                .width = width,
                                .is_default = true,
                                .id = "Save " + which})) {
            files_->offer(file_name_of(recording), host::to_text(recording));
        }
        ImGui::SameLine();
        return ui::button("Watch", {.icon = "resume", .width = width, .id = "Watch " + which});
    }

    void draw_recordings(App& app) {
        const Session* shown = app.shown_session();
        const host::Recording* current = nullptr;
        if (shown != nullptr) current = shown->watched() ? shown->watched() : &shown->recording();
        if (current != nullptr && current->end == 0) current = nullptr;
        const host::Recording* chosen = nullptr;
        listing_ = ui::begin_dialog("Recordings");
        if (current != nullptr && draw_recording("this game", *current)) chosen = current;
        if (last_game_ && draw_recording("the last game", *last_game_)) chosen = &*last_game_;
        if (current == nullptr && !last_game_) {
            ui::paragraph(
                "Every game is recorded as you play. Come back here to save or watch it.");
        }
        if (ui::button("Open a recording", {.icon = "open",
                                            .width = ui::kFullWidth,
                                            .is_default = current == nullptr && !last_game_})) {
            files_->choose();
        }
        ui::end_dialog();
        if (chosen == nullptr) return;
        listing_ = false;
        watch(*chosen);
    }

    std::unique_ptr<Storage> storage_ = make_storage();
    std::unique_ptr<Files> files_ = make_files();
    std::optional<Keeper> keeper_;
    std::optional<PetDialogs> dialogs_;
    std::optional<Viewer> viewer_;
    std::optional<host::Recording> last_game_;  // the action game that was last left or restarted
    bool listing_ = false;                      // the Recordings dialog is open
};

}  // namespace

std::unique_ptr<Feature> make_feature() { return std::make_unique<Keep>(); }

}  // namespace menagerie::app::keep
