// Eva's screen: her room, a card with her mood and scores, her needs, and her buttons.
#include "app/catalog/catalog.hpp"
#include "app/dialog_parts.hpp"
#include "app/games/pet/card.hpp"
#include "app/games/pet/layout.hpp"
#include "app/games/pet/screens.hpp"
#include "app/games/pet/words.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/probe.hpp"
#include "app/screens/chrome.hpp"
#include "app/sound/speaker.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"
#include "core/pet/game.hpp"

namespace menagerie::app {
namespace {

using pet::Care;

struct CareButton {
    Care care;
    std::string_view icon;
};

// The keys 1 to 9 follow this order. Version 1 has the first seven.
constexpr CareButton kButtons[] = {
    {Care::Play, "play"},   {Care::Tickle, "tickle"}, {Care::Spank, "spank"},
    {Care::Feed, "feed"},   {Care::Toilet, "toilet"}, {Care::Medicine, "medicine"},
    {Care::Clean, "clean"}, {Care::Lights, "lights"}, {Care::Gift, "gift"}};
static_assert(std::size(kButtons) == kMostCareButtons);
void draw_corner_mark(Rect button, std::string_view mark, Colour colour) {
    const Vec2 corner = button.at({1, 0}) + Vec2{-9, 6};
    const float width = std::max(measure(mark, kSmall).x + 10, 22.F);
    plate(Rect::around(corner - Vec2{width / 2 - 11, 0}, {width, 22}), colour, 11);
    text(mark, corner - Vec2{width / 2 - 11, 0},
         {.font = Font::Small, .colour = kWhite, .align = kCentred});
}

// Takes its place off the foot of `room`.
void draw_sleep_warning(Rect& room) {
    const std::string_view words = "Hush! Any care would wake her.";
    const TextStyle style{
        .font = Font::Small, .colour = kPaper, .align = kLeftMiddle, .wrap = room.width() - 56};
    const Vec2 size = measure(words, style) + Vec2{46, 12};
    Rect place = Rect::around(room.cut_bottom(size.y + 10).centre(), size);
    plate(place, kIndigo, 14);
    icon("moon", place.cut_left(34).at({0.55F, 0.5F}), 20);
    text(words, place.at({0, 0.5F}), style);
}

ui::Look look_in(Rect button) { return button.height() > 52 ? ui::Look::Tile : ui::Look::Icon; }

// A recording that begins as the player's own does is of the player's Eva.
std::string name_in(App& app, const host::Recording& recording) {
    const host::Recording& own = app.session(GameId::Pet).recording();
    if (fingerprint(host::first_world(recording)) == fingerprint(host::first_world(own))) {
        return app.profile().kept.name;
    }
    return recording.save && !recording.save->name.empty() ? recording.save->name
                                                           : default_pet_name();
}

class PetScreen final : public Screen {
  public:
    PetScreen(Session& session, Ownership ownership)
        : session_(session), is_kept_(ownership == Ownership::Players) {}

    std::string_view name() const override { return "pet"; }
    Session* session() override { return &session_; }
    std::optional<uint8_t> machine_at(Vec2 point) const override { return view_.machine_at(point); }

    // The App runs the kept Eva, on whichever screen.
    void pass_time(App& app, double milliseconds) override {
        if (&session_ != &app.session(GameId::Pet)) session_.pass_time(milliseconds);
    }

    void add_menu_entries(App& app, std::vector<Command>& entries) override {
        if (!is_kept_) return;
        entries.push_back({"About her", "pencil", [&] { app.open_dialog("about"); }});
        entries.push_back({"New pet", "restart", [&] { app.show_new_pet(); }});
    }

    void draw(App& app, Rect area) override {
        const pet::World& eva = session_.world().pet;
        const bool has_egg = is_kept_ && pet::offers_egg(eva);
        const PetLayout layout = lay_out_pet_screen(area, eva, has_egg);
        bool& paused = is_kept_ ? app.profile().kept.paused : session_.paused;
        const bool shows_pause_card = is_kept_ && paused;
        const bool gone = eva.life == pet::Life::Gone;
        ViewOptions options = view_options(
            app, !paused && !session_.paused && (gone || session_.is_running()), layout.room);
        options.words = !shows_pause_card;
        view_.draw(session_, area, options);

        const auto flip_pause = [&] { paused = !paused; };
        draw_toolbar(app, area,
                     {{paused ? "Unpause" : "Pause", paused ? "resume" : "pause", flip_pause}});
        const std::string name =
            is_kept_ ? app.profile().kept.name : name_in(app, session_.recording());
        if (layout.card.height() > 0) draw_card(layout.card, eva, name);
        draw_needs(layout.needs, eva);
        if (gone && is_kept_) {
            draw_farewell(app, area, name);
        } else if (shows_pause_card) {
            draw_pause_card(area, name, paused);
        } else {
            draw_buttons(app, layout, has_egg);
            draw_advice(app, layout);
        }

        // She hums her mood's tune when she is touched.
        if (app.clicked_machine() && eva.life == pet::Life::Awake && !sleeps(eva)) {
            app.speaker().play_all(cue_bit(Cue::Excited) << index_of(eva.mood));
        }
        if (ui::shortcut(ImGuiKey_P)) flip_pause();
        if (ui::take_back() || ui::shortcut(ImGuiKey_GamepadStart)) app.open_dialog("menu");
    }

  private:
    void give(App& app, Care care, const pet::World& eva) {
        if (care == Care::Gift && eva.presents == 0)
            return app.toast(std::string(kHowToWinPresents));
        if (care == Care::Gift && !sleeps(eva))
            app.platform().announce("She unwraps " + std::string(words_of(next_thing(eva)).name) +
                                    '.');
        session_.queue(pet::action_of(care));
    }

    void draw_button(App& app, int index, Rect place, const pet::World& eva) {
        const auto [care, icon_name] = kButtons[index];
        const std::string& label = host::name_of(care);
        const bool needed = is_called_for(eva, care);
        const bool enabled =
            session_.watched() == nullptr && (eva.life == pet::Life::Awake || needed);
        const Colour usual = sleeps(eva) && care != Care::Lights ? kStone : kPaper;
        const bool pressed =
            ui::button_at(place, label,
                          {.icon = icon_name,
                           .look = look_in(place),
                           .colour = needed ? kGold : usual,
                           .is_default = eva.life == pet::Life::Awake ? index == 0 : needed,
                           .enabled = enabled});
        if (enabled && (pressed || ui::shortcut(static_cast<ImGuiKey>(ImGuiKey_1 + index))))
            give(app, care, eva);
        if (look_in(place) == ui::Look::Tile && app.inputs().has_keys()) {
            text(std::to_string(index + 1), place.min + Vec2{8, 4}, kAside);
        }
        if (needed) {
            probe::note_place("lit " + label, place);
            draw_corner_mark(place, "!", kBad);
        } else if (care == Care::Gift && eva.presents > 0) {
            draw_corner_mark(place, std::to_string(eva.presents), rgb(0x2a7f80));
        }
    }

    void draw_buttons(App& app, const PetLayout& layout, bool has_egg) {
        const pet::World& eva = session_.world().pet;
        for (int index = 0; index < care_count(eva); ++index)
            draw_button(app, index, layout.buttons[index], eva);
        if (has_egg && ui::button_at(layout.egg, "Egg",
                                     {.icon = "egg", .look = look_in(layout.egg), .colour = kMint}))
            app.open_dialog("egg");
    }

    void draw_advice(App& app, const PetLayout& layout) {
        Rect room = layout.room;
        if (sleeps(session_.world().pet)) draw_sleep_warning(room);
        if (!is_kept_) return;
        offer_pet_hints(app, session_);
        if (layout.card.height() > 0) app.hints().draw(room);
    }

    // Where her buttons otherwise are.
    static Rect lower_part(Rect area) {
        if (has_buttons_at_side(area)) area = area.cut_right(226);
        return area.cut_bottom(std::min(area.height(), 180.F));
    }

    static void draw_pause_card(Rect area, const std::string& name, bool& paused) {
        ui::begin_card("paused", lower_part(area), 340);
        ui::paragraph("Time stands still for " + name + '.', {.align = kCentred});
        if (main_button("Resume", "resume")) paused = false;
        ui::end_card();
    }

    static void draw_farewell(App& app, Rect area, const std::string& name) {
        ui::begin_card("gone", lower_part(area), 380);
        ui::paragraph(name + " has gone to live among the stars.", {.align = kCentred});
        if (main_button("New pet", "restart")) app.show_new_pet();
        ui::end_card();
    }

    Session& session_;
    bool is_kept_;
    WorldView view_;
};

}  // namespace

std::unique_ptr<Screen> make_pet_screen(Session& session, Ownership ownership) {
    return std::make_unique<PetScreen>(session, ownership);
}

}  // namespace menagerie::app
