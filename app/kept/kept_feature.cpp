#include "app/kept/kept_feature.hpp"

#include "app/catalog/catalog.hpp"
#include "app/kept/dialogs.hpp"
#include "app/probe.hpp"
#include "app/storage/wall_clock.hpp"
#include "app/text/json.hpp"

namespace menagerie::app {
namespace {

constexpr float kWideToolbarPoints = 560;

bool is_in_another_game(App& app) {
    const Session* shown = app.shown_session();
    return shown != nullptr && shown != app.kept_session();
}

Dialog make_chart_dialog(Desk desk) {
    return [desk, draw_chart = keeping().draw_chart, choice = 0]() mutable {
        const bool open = ui::begin_dialog(keeping().chart_title, 680);
        draw_chart(desk.autosaver.diary(), desk.app.kept_session()->world(), choice);
        ui::end_dialog();
        return open;
    };
}

bool has_chart(App& app) { return app.profile().kept.born && keeping().draw_chart != nullptr; }

class KeptGame final : public KeptFeature {
  public:
    KeptGame(std::shared_ptr<Storage> storage, std::shared_ptr<Files> files)
        : storage_(std::move(storage)), files_(std::move(files)) {}

    void offer(App& app, StoredPet pet) override { offer_pet(desk(app), {std::move(pet)}); }
    void offer(App& app, const Album& album) override { import_album(desk(app), album); }
    Trouble shelve(App& app, const host::Save& save) override {
        Shelf& shelf = autosaver_->store().shelf();
        // An errand that failed and is tried again brings the same pet.
        const std::vector<Shelf::Place> places = shelf.contents().places;
        const bool is_there = std::any_of(places.begin(), places.end(), [&](const auto& place) {
            return host::to_bytes(place.stored.save) == host::to_bytes(save);
        });
        if (!is_there)
            shelf.put({.save = save, .saved_ms = whole_ms(app.platform().wall_clock_ms())});
        return shelf.write();
    }
    host::Save current_save() override { return autosaver_->current_save(); }
    bool is_saving() override { return autosaver_->store().saving() == Saving::Works; }

    void start(App& app) override { autosaver_ = std::make_unique<Autosaver>(app, *storage_); }

    void update(App& app) override {
        autosaver_->update();
        for (const GameId game : host::games()) {
            if (game != host::kept_game() &&
                claim_reward(app.transport().latest_of(app.session(game))))
                autosaver_->reward();
        }
        tell_about_saves(app, autosaver_->store().take_notices());
        raise_trouble(app);
    }

    void leaving(App& /*app*/) override { autosaver_->leaving(); }

    void time_missed(App& /*app*/, uint64_t milliseconds) override {
        autosaver_->time_missed(milliseconds);
    }

    void offer_newborn(App& app, const Setup& setup, const KeptPet& pet) override {
        const host::Save save{host::first_world(host::recording_from(setup)), pet.name,
                              pet.time_away};
        offer_pet(desk(app), {{.save = save}, setup});
    }

    Dialog make_dialog(App& app, std::string_view name) override {
        const auto make_own = keeping().make_dialog;
        if (Dialog own = make_own != nullptr ? make_own(desk(app), name) : Dialog{}) return own;
        if (name == "export" && app.profile().kept.born) return make_export_dialog(desk(app));
        if (name == "chart" && has_chart(app)) return make_chart_dialog(desk(app));
        if (name == "import") return make_import_dialog(desk(app));
        if (name == "shelf") return make_shelf_dialog(desk(app));
        if (name == "trouble") return make_trouble_dialog(desk(app));
        return {};
    }

    void add_toolbar_buttons(App& app, std::vector<Command>& buttons) override {
        if (is_in_another_game(app)) return;
        if (has_chart(app) && app.shown_session() != nullptr &&
            ui::screen().width() >= kWideToolbarPoints)
            buttons.push_back(opener(app, worded("{Its} chart"), "chart", "chart"));
        if (autosaver_->store().cannot_save()) {
            buttons.push_back(opener(app, "Not saved", "save", "trouble", true));
        } else if (app.profile().kept.born) {
            buttons.push_back(opener(app, worded("Export {her}"), "save", "export"));
        }
    }

    void add_menu_entries(App& app, std::vector<Command>& entries) override {
        if (is_in_another_game(app)) return;
        if (has_chart(app)) entries.push_back(opener(app, "Chart", "chart", "chart"));
        if (app.profile().kept.born) entries.push_back(opener(app, "Export", "save", "export"));
        entries.push_back(opener(app, "Import", "open", "import"));
        entries.push_back(
            opener(app, worded("{Shelf}"), std::string(keeping().shelf_icon), "shelf"));
    }

    void draw_panel(App& app, Rect& /*area*/) override {
        if (app.shown_session() != app.kept_session() || !storage_->may_be_evicted() ||
            autosaver_->store().cannot_save())
            return;
        app.hints().warn(
            Hint::Storage,
            worded("This browser may delete {her}, as Safari does after a week without a "
                   "visit. The disk button at the top saves a copy."));
    }

    bool draw_prompt(App& app) override {
        const bool is_elsewhere = autosaver_->store().saving() == Saving::Elsewhere;
        if (!is_elsewhere || app.shown_session() == app.kept_session() ||
            changes_her(app.route().dialog))
            told_of_elsewhere_ = false;
        const Absence* absence = autosaver_->absence();
        // These can wait until the player has finished there.
        if (app.has_prompt() || is_in_another_game(app)) return false;
        if (is_elsewhere) {
            if (told_of_elsewhere_) return false;
            told_of_elsewhere_ = !draw_elsewhere(desk(app));
            return true;
        }
        if (!app.route().dialog.empty()) return false;
        if (autosaver_->has_news() && keeping().news != nullptr) {
            if (!draw_news(desk(app))) autosaver_->forget_news();
            return true;
        }
        if (absence == nullptr) return false;
        if (!draw_homecoming(desk(app), *absence)) autosaver_->forget_absence();
        return true;
    }

    void report(App& app) override {
        probe::note_value("kept_recording",
                          host::json_string(host::to_text(app.kept_session()->recording())));
    }

  private:
    Desk desk(App& app) { return {app, *autosaver_, *files_}; }

    // Once when saving stops working, and again for each pet who arrives meanwhile.
    void raise_trouble(App& app) {
        const uint32_t generation = app.kept_session()->generation();
        if (!autosaver_->store().cannot_save()) return troubled_generation_.reset();
        const bool is_free = app.route().dialog.empty() || app.route().dialog == "trouble";
        if (troubled_generation_ == generation || !is_free || is_in_another_game(app)) return;
        troubled_generation_ = generation;
        app.open_dialog("trouble");
        app.platform().announce("Cannot save: " + autosaver_->store().trouble());
    }

    std::shared_ptr<Storage> storage_;
    std::shared_ptr<Files> files_;
    std::unique_ptr<Autosaver> autosaver_;  // from start() on
    bool told_of_elsewhere_ = false;
    std::optional<uint32_t> troubled_generation_;  // of the pet whom the player knows is unsaved
};

}  // namespace

std::unique_ptr<KeptFeature> make_kept_feature(std::shared_ptr<Storage> storage,
                                               std::shared_ptr<Files> files) {
    if (!host::kept_game()) return nullptr;
    return std::make_unique<KeptGame>(std::move(storage), std::move(files));
}

}  // namespace menagerie::app
