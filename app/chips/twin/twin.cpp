#include "app/chips/twin/twin.hpp"

#include <cmath>

#include "app/app.hpp"
#include "app/catalog/words.hpp"
#include "app/chips/twin/panel.hpp"
#include "app/probe.hpp"

namespace menagerie::app::twin {
namespace {

// The search would be over in a blink, and it is there to be watched.
constexpr double kSearchStepMs = 400;
// Beside the inspector, a phone may have less. The switch is then in the menu alone.
constexpr float kToolbarFromPoints = 340;

class Twin final : public Feature {
  public:
    explicit Twin(InspectorFeature& inspector) : inspector_(inspector) {}

    void update(App& app) override {
        Platform& platform = app.platform();
        while (const std::optional<Letter> letter = platform.take_letter(kTopic))
            hear(app, *letter);
        if (!follow(app)) return;
        if (comparison_.state() == State::Searching) {
            app.keep_drawing();
            if (std::abs(platform.wall_clock_ms() - narrowed_ms_) < kSearchStepMs) return;
        }
        if (const std::optional<Letter> letter = comparison_.next_letter())
            platform.send_letter(*letter);
    }

    void add_toolbar_buttons(App& app, std::vector<Command>& buttons) override {
        if (has_toolbar_room_) add_menu_entries(app, buttons);
    }

    void add_menu_entries(App& app, std::vector<Command>& entries) override {
        if (is_offered(app))
            entries.push_back({"Side by side", "twin", [this] { flip(); }, is_on_});
    }

    void draw_panel(App& app, Rect& area) override {
        has_toolbar_room_ = area.width() >= kToolbarFromPoints;
        if (is_offered(app) && ui::shortcut(ImGuiKey_C)) flip();
        if (!follow(app)) return;
        const Wish wish = draw_comparison(comparison_, fault_.text, area);
        if (wish == Wish::Plant) comparison_.ask_for_fault(app.platform().random_seed());
        if (wish == Wish::Skip) comparison_.skip_to(*app.shown_session());
        if (wish == Wish::Mend) comparison_.mend();
        if (wish == Wish::Inspect) inspect(app);
        if (wish == Wish::Close) flip();
    }

    void report(App& app) override {
        if (!follow(app)) return probe::note_value("twin", "null");
        std::string fault;
        for (const double number : fault_.numbers)
            fault += ',' + std::to_string(static_cast<uint64_t>(number));
        probe::note_value("twin", "{\"state\":\"" + host::name_of(comparison_.state()) +
                                      "\",\"from\":" + std::to_string(comparison_.first_tick()) +
                                      ",\"to\":" + std::to_string(comparison_.agreed_tick()) +
                                      ",\"fault\":[" + fault.erase(0, 1) + "]}");
    }

  private:
    static bool is_offered(App& app) {
        return app.platform().has_chips() && app.shown_session() != nullptr;
    }

    void flip() {
        is_on_ = !is_on_;
        comparison_.forget();
    }

    // Returns whether there is anything to compare.
    bool follow(App& app) {
        const Session* shown = app.shown_session();
        if (!is_on_ || shown == nullptr) return false;
        comparison_.follow(*shown);
        if (comparison_.state() == State::Following && !comparison_.is_planting()) fault_ = {};
        return true;
    }

    void hear(App& app, const Letter& letter) {
        app.keep_drawing();
        if (letter.kind == "planted") {
            fault_ = letter;
            return;
        }
        const uint64_t suspects = comparison_.suspect_ticks();
        const State before = comparison_.state();
        comparison_.hear(letter);
        if (comparison_.suspect_ticks() != suspects) narrowed_ms_ = app.platform().wall_clock_ms();
        if (comparison_.state() == before) return;
        const Words words = words_of(comparison_);
        app.platform().announce(words.headline + ' ' + words.detail);
    }

    void inspect(App& app) {
        const std::optional<Look>& look = comparison_.look();
        if (!look) return;
        const std::optional<FieldDifference> found = first_differing_field(*look);
        inspector_.show(app, look->tick, found ? std::optional(found->field) : std::nullopt);
    }

    InspectorFeature& inspector_;
    Comparison comparison_;
    Letter fault_;  // for the panel alone
    double narrowed_ms_ = 0;
    bool is_on_ = false;
    bool has_toolbar_room_ = false;
};

}  // namespace
}  // namespace menagerie::app::twin

std::unique_ptr<menagerie::app::Feature> menagerie::app::make_twin(InspectorFeature& inspector) {
    return std::make_unique<twin::Twin>(inspector);
}
