#include "app/chips/cable/cable.hpp"

#include "app/chips/cable/sheet.hpp"
#include "app/dialog_parts.hpp"

namespace menagerie::app {
namespace {

constexpr float kTwoColumnPoints = 760;

class Cable final : public Feature {
  public:
    explicit Cable(Errands& errands)
        : flash_(errands, "flasher", "Flash a board", kTwoColumnPoints),
          chip_(errands, "cable", "A real chip") {}

    void update(App& app) override {
        flash_.update(app);
        chip_.update(app);
    }

    Dialog make_dialog(App& app, std::string_view name) override {
        if (!app.platform().has_chips()) return {};
        if (name == "flash") return flash_.open(app);
        if (name == "chip") return chip_.open(app);
        return {};
    }

    // The menu of an action game is long enough without it.
    void add_menu_entries(App& app, std::vector<Command>& entries) override {
        const Session* shown = app.shown_session();
        const bool has_place = shown == nullptr || shown == app.kept_session() || !has_home() ||
                               app.transport().is_watching();
        if (has_place && app.platform().has_chips())
            entries.push_back(opener(app, "A real chip", "chip", "chip"));
    }

    void report(App& /*app*/) override {
        flash_.report();
        chip_.report();
    }

  private:
    Sheet flash_;
    Sheet chip_;
};

}  // namespace

std::unique_ptr<Feature> make_cable_feature(Errands& errands) {
    return std::make_unique<Cable>(errands);
}

}  // namespace menagerie::app
