#include "app/keep/keep.hpp"

#include "app/catalog/words.hpp"
#include "app/keep/chart.hpp"
#include "app/keep/dialogs.hpp"
#include "app/keep/opened.hpp"

namespace menagerie::app::keep {
namespace {

constexpr float kWideToolbarPoints = 560;

bool is_in_another_game(App& app) {
    const Session* shown = app.shown_session();
    return shown != nullptr && shown != &app.session(GameId::Pet);
}

Command opener(App& app, std::string label, std::string icon, const char* dialog,
               bool lit = false) {
    return {std::move(label), std::move(icon), [&app, dialog] { app.open_dialog(dialog); }, lit};
}

Dialog make_chart_dialog(Desk desk) {
    return [desk, range = 0]() mutable {
        const bool open = ui::begin_dialog("Moods and scores", 680);
        draw_chart(desk.keeper.history(), desk.app.session(GameId::Pet).world().pet, range);
        ui::end_dialog();
        return open;
    };
}

class Keep final : public Feature {
  public:
    void start(App& app) override { keeper_.emplace(app, *storage_); }

    void update(App& app) override {
        keeper_->update();
        if (auto arrival = files_->take_arrival()) open(app, std::move(*arrival));
        if (const std::string news = files_->take_news(); !news.empty()) app.toast(news);
        for (std::string& words : keeper_->vault().take_notices())
            tell(app, "About your save", std::move(words));
        raise_trouble(app);
        tell_of_whole_game(app);
    }

    void leaving(App& /*app*/) override { keeper_->leaving(); }

    void time_missed(App& /*app*/, uint64_t milliseconds) override {
        keeper_->time_missed(milliseconds);
    }

    void open_file(App& /*app*/, const std::string& path) override { files_->open_path(path); }

    void offer_newborn(App& app, const Setup& setup, const KeptPet& eva) override {
        const host::Save save{host::first_world(host::recording_from(setup)), eva.name,
                              eva.time_away};
        offer_pet(desk(app), {{.save = save}, setup});
    }

    Dialog make_dialog(App& app, std::string_view name) override {
        const bool born = app.profile().kept.born;
        if (name == "export" && born) return make_export_dialog(desk(app));
        if (name == "chart" && born) return make_chart_dialog(desk(app));
        if (name == "import") return make_import_dialog(desk(app));
        if (name == "shelf") return make_shelf_dialog(desk(app));
        if (name == "recordings") return make_recordings_dialog(desk(app));
        if (name == "trouble") return make_trouble_dialog(desk(app));
        return {};
    }

    void add_toolbar_buttons(App& app, std::vector<Command>& buttons) override {
        const Session* shown = app.shown_session();
        if (is_in_another_game(app)) {
            if (shown->game() != GameId::Pet && shown->watched() == nullptr &&
                is_finished(shown->world()))
                buttons.push_back(opener(app, "Save or watch this game", "record", "recordings"));
            return;
        }
        const bool born = app.profile().kept.born;
        if (born && shown != nullptr && ui::screen().width() >= kWideToolbarPoints)
            buttons.push_back(opener(app, "Her chart", "chart", "chart"));
        if (keeper_->vault().cannot_save()) {
            buttons.push_back(opener(app, "Not saved", "save", "trouble", true));
        } else if (born) {
            buttons.push_back(opener(app, "Export her", "save", "export"));
        }
    }

    void add_menu_entries(App& app, std::vector<Command>& entries) override {
        if (!is_in_another_game(app)) {
            if (app.profile().kept.born) {
                entries.push_back(opener(app, "Chart", "chart", "chart"));
                entries.push_back(opener(app, "Export", "save", "export"));
            }
            entries.push_back(opener(app, "Import", "open", "import"));
            entries.push_back(opener(app, "Shelf", "rewind", "shelf"));
        }
        entries.push_back(opener(app, "Recordings", "record", "recordings"));
    }

    void draw_panel(App& app, Rect& /*area*/) override {
        if (app.shown_session() != &app.session(GameId::Pet) || !storage_->may_be_evicted() ||
            keeper_->vault().cannot_save())
            return;
        app.hints().warn(Hint::Storage,
                         "This browser may delete her, as Safari does after a week without a "
                         "visit. The disk button at the top saves a copy.");
    }

    bool draw_prompt(App& app) override {
        if (files_->draw_dialog()) return true;
        const bool is_elsewhere = keeper_->vault().saving() == Saving::Elsewhere;
        if (!is_elsewhere || app.shown_session() == &app.session(GameId::Pet) ||
            app.route().dialog == "about")
            told_of_elsewhere_ = false;
        const Absence* absence = keeper_->absence();
        // These can wait until the player has finished there.
        if (app.has_prompt() || is_in_another_game(app)) return false;
        if (is_elsewhere) {
            if (told_of_elsewhere_) return false;
            told_of_elsewhere_ = !draw_elsewhere(desk(app));
            return true;
        }
        if (absence == nullptr || !app.route().dialog.empty()) return false;
        if (!draw_homecoming(desk(app), *absence)) keeper_->forget_absence();
        return true;
    }

  private:
    Desk desk(App& app) { return {app, *keeper_, *files_}; }

    // Once when saving stops working, and again for each Eva who arrives meanwhile.
    void raise_trouble(App& app) {
        const uint32_t generation = app.session(GameId::Pet).generation();
        if (!keeper_->vault().cannot_save()) return troubled_generation_.reset();
        const bool is_free = app.route().dialog.empty() || app.route().dialog == "trouble";
        if (troubled_generation_ == generation || !is_free || is_in_another_game(app)) return;
        troubled_generation_ = generation;
        app.open_dialog("trouble");
        app.platform().announce("Cannot save: " + keeper_->vault().trouble());
    }

    void tell_of_whole_game(App& app) {
        if (app.past_games().take_news_of_cut())
            app.toast("The whole game is kept in the menu, under Recordings.");
    }

    void open(App& app, Arrival arrival) {
        if (!arrival.bytes)
            return tell(app, "Cannot open it", host::capitalised(arrival.bytes.error()) + '.');
        auto opened = parse_opened(std::move(*arrival.bytes));
        if (!opened) return tell(app, "Cannot open it", arrival.name + ": " + opened.error());
        app.close_dialog();
        if (opened->pet) return offer_pet(desk(app), {std::move(*opened->pet)});
        app.watch(std::move(*opened->recording));
    }

    std::unique_ptr<Storage> storage_ = make_storage();
    std::unique_ptr<Files> files_ = make_files();
    std::optional<Keeper> keeper_;
    bool told_of_elsewhere_ = false;
    std::optional<uint32_t> troubled_generation_;  // of the Eva whom the player knows is unsaved
};

}  // namespace

std::unique_ptr<Feature> make_feature() { return std::make_unique<Keep>(); }

}  // namespace menagerie::app::keep
