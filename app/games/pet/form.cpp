// The form that a new Eva is born from, and the dialog that renames her later.
#include "app/games/pet/keeping.hpp"
#include "app/games/pet/screens.hpp"
#include "app/screens/chrome.hpp"
#include "app/screens/dialogs.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

// For a player with only a gamepad, or no ideas.
constexpr std::string_view kNames[] = {"Eva",     "Mochi", "Pip",    "Clover",
                                       "Peaches", "Bean",  "Sprout", "Dumpling"};

void hint(std::string_view words) {
    ui::paragraph(words, {.font = Font::Small, .colour = kSoftInk});
}

// Returns whether Enter was pressed in it.
bool draw_name_field(std::string& name) {
    const float width = ImGui::GetContentRegionAvail().x - ui::kTouchPoints - ui::kGap;
    const bool submitted = ui::text_field("Name", name, kMaxNameBytes, width).submitted;
    ImGui::SameLine();
    if (ui::button("Suggest a name", {.icon = "restart", .look = ui::Look::Icon})) {
        const auto* current = std::find(std::begin(kNames), std::end(kNames), name);
        name = current + 1 >= std::end(kNames) ? kNames[0] : current[1];
    }
    return submitted;
}

void draw_time_away(TimeAway& time_away) {
    if (bool lives_on = time_away == TimeAway::LivesOn;
        ui::toggle("Lives on while I'm away", lives_on)) {
        time_away = lives_on ? TimeAway::LivesOn : TimeAway::Waits;
    }
}

std::string usable_name(std::string_view typed) {
    const std::string name = host::limit_name(typed);
    const size_t first = name.find_first_not_of(' ');
    if (first == std::string::npos) return default_pet_name();
    return name.substr(first, name.find_last_not_of(' ') + 1 - first);
}

class NewEvaScreen final : public Screen {
  public:
    explicit NewEvaScreen(const Setup& setup) : setup_(setup) {}

    std::string_view name() const override { return "new eva"; }

    void draw(App& app, Rect area) override {
        draw_home_backdrop(area);
        draw_toolbar(app, area, {});
        const bool low = area.height() < 560 && area.width() > 500;
        area.cut_top(kToolbarPoints - 8);
        ui::begin_card("new eva", area, low ? 620 : 420);
        if (!low) draw_portrait(area.height() > 680 ? 150 : area.height() > 570 ? 104 : 56);
        const bool two_columns = low && ImGui::BeginTable("form", 2);
        if (two_columns) ImGui::TableNextColumn();
        ui::paragraph("What is her name?", {.font = Font::Heading, .align = {low ? 0 : 0.5F, 0}});
        const bool submitted = draw_name_field(name_);
        draw_pace();
        if (two_columns) ImGui::TableNextColumn();
        draw_time_away(time_away_);
        ui::toggle("Mortal", setup_.mortal);
        hint(setup_.mortal ? "If her health runs out, she is gone for good."
                           : "If her health runs out, she only faints.");
        if (ui::button("Meet her", {.icon = "happiness",
                                    .colour = kAccent,
                                    .width = ui::kFullWidth,
                                    .is_default = true}) ||
            submitted) {
            app.offer_newborn(setup_, {true, usable_name(name_), time_away_, false});
        }
        // The installed app starts empty, and so does another browser.
        if (!app.profile().kept.born &&
            ui::button("I have a pet already", {.icon = "open", .width = ui::kFullWidth}))
            app.open_dialog("import");
        if (two_columns) ImGui::EndTable();
        ui::end_card();
        if (ui::take_back()) app.go_home();
    }

  private:
    static void draw_portrait(float height) {
        // The baby fills the lower half of her canvas.
        const Vec2 foot = ui::reserve(height).at({0.5F, 1});
        const float scale = height / 160;
        sprite("pet/body-baby", foot, {.scale = scale, .anchor = {0.5F, 0.95F}});
        sprite("pet/face-happy", foot, {.scale = scale * 0.75F, .anchor = {0.5F, 0.89F}});
    }

    void draw_pace() {
        constexpr std::string_view kPaces[] = {"Lively", "Daily"};
        if (int pace = index_of(setup_.pace); ui::choice(kPaces, pace)) {
            setup_.pace = static_cast<pet::Pace>(pace);
            time_away_ = default_time_away(setup_.pace);
        }
        hint(setup_.pace == pet::Pace::Lively ? "For one sitting: she grows up within the hour."
                                              : "For weeks: four short visits a day will do.");
    }

    Setup setup_;
    std::string name_ = default_pet_name();
    TimeAway time_away_ = default_time_away(setup_.pace);
};

}  // namespace

std::unique_ptr<Screen> make_new_eva_screen(const Setup& setup) {
    return std::make_unique<NewEvaScreen>(setup);
}

Dialog make_about_dialog(App& app) {
    return [&app, draft = KeptPet{}, generation = std::optional<uint32_t>()]() mutable {
        KeptPet& eva = app.profile().kept;
        // The draft is of one pet, and begins again if another takes her place.
        const uint32_t hers = app.session(GameId::Pet).generation();
        if (std::exchange(generation, hers) != hers) draft = eva;
        bool open = ui::begin_dialog("About her");
        const bool submitted = draw_name_field(draft.name);
        draw_time_away(draft.time_away);
        hint("Otherwise she waits while the game is closed or you play another.");
        const bool done = draw_done_or_cancel(open) || submitted;
        ui::end_dialog();
        if (done) eva = {true, usable_name(draft.name), draft.time_away, eva.paused};
        return open && !done;
    };
}

}  // namespace menagerie::app
