// The form that a new Eva is born from.
#include "app/dialog_parts.hpp"
#include "app/games/pet/form_parts.hpp"
#include "app/games/pet/keeping.hpp"
#include "app/games/pet/screens.hpp"
#include "app/games/pet/time_of_day.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/kept/local_time.hpp"
#include "app/screens/chrome.hpp"
#include "app/storage/wall_clock.hpp"
#include "app/ui/columns.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

// She is born at the player's hour.
Setup born_now(Platform& platform, Setup setup, uint8_t bedtime) {
    if (const auto second = local_second_of_day(platform, whole_ms(platform.wall_clock_ms())))
        set_eva_option(setup, "hour", static_cast<uint8_t>(*second / pet::kSecondsPerHour));
    set_eva_option(setup, "bedtime", bedtime);
    return setup;
}

class NewEvaScreen final : public Screen {
  public:
    explicit NewEvaScreen(const Setup& setup) : setup_(setup) {}

    std::string_view name() const override { return "new eva"; }

    void draw(App& app, Rect area) override {
        draw_home_backdrop(area);
        draw_toolbar(app, area, {});
        const bool low = area.height() < 560 && area.width() > 500;
        area = room_for_cards(area);
        ui::begin_card("new eva", area, low ? 620 : 420);
        const bool sleeps_at_night = has_bedtime(setup_.rules, setup_.pace);
        if (!low) draw_portrait(portrait_height(area, sleeps_at_night));
        if (low) ui::begin_columns();
        ui::paragraph("What is her name?", {.font = Font::Heading, .align = {low ? 0 : 0.5F, 0}});
        const bool submitted = draw_name_field(name_);
        draw_pace();
        if (sleeps_at_night) draw_bedtime(bedtime_);
        if (low) ui::next_column();
        draw_time_away(time_away_);
        ui::toggle("Mortal", setup_.mortal);
        ui::paragraph(setup_.mortal ? "If her health runs out, she is gone for good."
                                    : "If her health runs out, she only faints.",
                      kAside);
        if (main_button("Meet her", "happiness") || submitted) {
            app.offer_newborn(born_now(app.platform(), setup_, bedtime_),
                              {true, usable_name(name_), time_away_, false});
        }
        // The installed app starts empty, and so does another browser.
        if (!app.profile().kept.born &&
            ui::button("I have a pet already", {.icon = "open", .width = ui::kFullWidth}))
            app.open_dialog("import");
        if (low) ui::end_columns();
        ui::end_card();
        if (ui::take_back()) app.go_home();
    }

  private:
    // Her bedtime takes its room from the portrait, so that the form stays where it is.
    static float portrait_height(Rect room, bool has_bedtime_row) {
        constexpr float kBedtimeRowPoints = 46;
        const float height = room.height() > 680 ? 150.F : room.height() > 570 ? 104.F : 56.F;
        return has_bedtime_row ? height - kBedtimeRowPoints : height;
    }

    static void draw_portrait(float height) {
        constexpr float kLeastPoints = 40;
        if (height <= kLeastPoints) return;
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
        ui::paragraph(setup_.pace == pet::Pace::Lively
                          ? "For one sitting: she grows up within the hour."
                          : "For weeks: four short visits a day will do.",
                      kAside);
    }

    Setup setup_;
    std::string name_ = default_pet_name();
    TimeAway time_away_ = default_time_away(setup_.pace);
    uint8_t bedtime_ = pet::kUsualBedtime;
};

}  // namespace

std::unique_ptr<Screen> make_new_eva_screen(const Setup& setup) {
    return std::make_unique<NewEvaScreen>(setup);
}

}  // namespace menagerie::app
