// The form that a new Eva is born from, the dialog that changes her later, and that of her egg.
#include "app/games/pet/album.hpp"
#include "app/games/pet/family.hpp"
#include "app/games/pet/keeping.hpp"
#include "app/games/pet/screens.hpp"
#include "app/games/pet/time_of_day.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/kept/local_time.hpp"
#include "app/screens/chrome.hpp"
#include "app/screens/dialogs.hpp"
#include "app/storage/wall_clock.hpp"
#include "app/ui/columns.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

// For a player with only a gamepad, or no ideas.
constexpr std::string_view kNames[] = {"Eva",     "Mochi", "Pip",    "Clover",
                                       "Peaches", "Bean",  "Sprout", "Dumpling"};

void hint(std::string_view words) { ui::paragraph(words, kAside); }

std::string_view name_after(std::string_view name) {
    const auto* current = std::find(std::begin(kNames), std::end(kNames), name);
    return current + 1 >= std::end(kNames) ? kNames[0] : current[1];
}

// Returns whether Enter was pressed in it.
bool draw_name_field(std::string& name) {
    const float width = ImGui::GetContentRegionAvail().x - ui::kTouchPoints - ui::kGap;
    const bool submitted = ui::text_field("Name", name, kMaxNameBytes, width).submitted;
    ImGui::SameLine();
    if (ui::button("Suggest a name", {.icon = "restart", .look = ui::Look::Icon}))
        name = name_after(name);
    return submitted;
}

void draw_time_away(TimeAway& time_away) {
    if (bool lives_on = time_away == TimeAway::LivesOn;
        ui::toggle("Lives on while I'm away", lives_on)) {
        time_away = lives_on ? TimeAway::LivesOn : TimeAway::Waits;
    }
}

bool has_bedtime(uint8_t rules, pet::Pace pace) { return rules >= 2 && pace == pet::Pace::Daily; }

void draw_bedtime(uint8_t& hour) {
    constexpr float kHeight = ui::kTouchPoints - 6;
    const Rect label =
        ui::reserve(kHeight, ImGui::GetContentRegionAvail().x - 2 * (ui::kTouchPoints + ui::kGap));
    text("Bedtime " + std::to_string(hour) + ":00", label.at({0, 0.5F}) + Vec2{4, 0},
         {.align = kLeftMiddle});
    for (const bool later : {false, true}) {
        ImGui::SameLine();
        if (ui::button(later ? "Later bedtime" : "Earlier bedtime",
                       {.look = ui::Look::Bare, .width = ui::kTouchPoints, .height = kHeight}))
            hour = (hour + (later ? 1 : pet::kHoursPerDay - 1)) % pet::kHoursPerDay;
        text(later ? "+" : "−", ui::last_item().at({0.5F, 0.45F}),
             {.font = Font::Heading, .align = kCentred});
    }
}

// She is born at the player's hour.
Setup born_now(Platform& platform, Setup setup, uint8_t bedtime) {
    if (const auto second = local_second_of_day(platform, whole_ms(platform.wall_clock_ms())))
        set_eva_option(setup, "hour", static_cast<uint8_t>(*second / pet::kSecondsPerHour));
    set_eva_option(setup, "bedtime", bedtime);
    return setup;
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
        area = room_for_cards(area);
        ui::begin_card("new eva", area, low ? 620 : 420);
        const bool sleeps_at_night = has_bedtime(setup_.rules, setup_.pace);
        // Her bedtime takes its room from the portrait, so that the form stays where it is.
        const float portrait = (area.height() > 680   ? 150.F
                                : area.height() > 570 ? 104.F
                                                      : 56.F) -
                               (sleeps_at_night ? 46.F : 0.F);
        if (!low && portrait > 40) draw_portrait(portrait);
        if (low) ui::begin_columns();
        ui::paragraph("What is her name?", {.font = Font::Heading, .align = {low ? 0 : 0.5F, 0}});
        const bool submitted = draw_name_field(name_);
        draw_pace();
        if (sleeps_at_night) draw_bedtime(bedtime_);
        if (low) ui::next_column();
        draw_time_away(time_away_);
        ui::toggle("Mortal", setup_.mortal);
        hint(setup_.mortal ? "If her health runs out, she is gone for good."
                           : "If her health runs out, she only faints.");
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
    uint8_t bedtime_ = pet::kUsualBedtime;
};

}  // namespace

std::unique_ptr<Screen> make_new_eva_screen(const Setup& setup) {
    return std::make_unique<NewEvaScreen>(setup);
}

Dialog make_about_dialog(App& app) {
    return [&app, draft = KeptPet{}, bedtime = uint8_t{},
            generation = std::optional<uint32_t>()]() mutable {
        KeptPet& eva = app.profile().kept;
        // The draft is of one pet, and begins again if another takes her place.
        Session& hers = app.session(GameId::Pet);
        if (std::exchange(generation, hers.generation()) != hers.generation()) {
            draft = eva;
            bedtime = hers.world().pet.bedtime;
        }
        bool open = ui::begin_dialog("About her");
        const bool submitted = draw_name_field(draft.name);
        if (has_bedtime(rules_of(hers.world()), hers.world().pet.pace)) draw_bedtime(bedtime);
        draw_time_away(draft.time_away);
        hint("Otherwise she waits while the game is closed or you play another.");
        const bool done = draw_done_or_cancel(open) || submitted;
        ui::end_dialog();
        if (done) eva = {true, usable_name(draft.name), draft.time_away, eva.paused};
        if (done) set_eva_field(hers, "bedtime", bedtime);
        return open && !done;
    };
}

Dialog make_egg_dialog(Desk desk) {
    const auto is_offered = [](const AnyWorld& world) { return pet::offers_egg(world.pet); };
    const Session& hers = desk.app.session(GameId::Pet);
    if (!desk.app.profile().kept.born || !is_offered(hers.world())) return {};
    const std::string& mother = desk.app.profile().kept.name;
    return [=, &hers, name = std::string(name_after(mother))]() mutable {
        if (!is_offered(hers.world())) return false;
        const bool open = ui::begin_dialog("Her egg", dialog_width());
        ui::paragraph(
            "If you take it, her daughter hatches and lives in her room. " + where_it_goes(desk),
            kSmall);
        Rect row = ui::reserve(ui::kTouchPoints + 4);
        icon("egg", row.cut_left(row.height()).centre(), ui::kTouchPoints);
        text("She will be " + tell_temperament(pet::legacy(hers.world().pet)),
             row.at({0, 0.5F}) + Vec2{4, 0},
             {.font = Font::Small, .align = kLeftMiddle, .wrap = row.width() - 4});
        ui::paragraph("What is her daughter's name?");
        const bool submitted = draw_name_field(name);
        hint("There is no hurry: the egg keeps for as long as you like.");
        const float width = ui::shared_width(2);
        const bool waits = ui::button("Not yet", {.width = width, .is_default = true});
        ImGui::SameLine();
        const bool takes =
            ui::button("Take the egg", {.colour = kAccent, .width = width}) || submitted;
        ui::end_dialog();
        if (takes &&
            desk.autosaver.hand_down(pet::action_of(pet::Care::Egg), is_offered, usable_name(name)))
            desk.app.open_game(GameId::Pet);
        return open && !waits && !takes;
    };
}

}  // namespace menagerie::app
