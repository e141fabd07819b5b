// Eva's screen: her room, a card with her mood and scores, her needs, and the seven actions.
#include "app/catalog/catalog.hpp"
#include "app/games/pet/moods.hpp"
#include "app/games/pet/screens.hpp"
#include "app/games/pet/words.hpp"
#include "app/probe.hpp"
#include "app/screens/chrome.hpp"
#include "app/sound/speaker.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"
#include "core/pet/tuning.hpp"

namespace menagerie::app {
namespace {

struct Care {
    Action action;
    std::string_view icon;
};

// The keys 1 to 7 follow this order.
constexpr Care kCares[] = {{Action::Play, "play"},     {Action::Tickle, "tickle"},
                           {Action::Spank, "spank"},   {Action::Feed, "feed"},
                           {Action::Toilet, "toilet"}, {Action::Medicine, "medicine"},
                           {Action::Clean, "clean"}};
constexpr int kCareCount = std::size(kCares);
constexpr int kAttentionCount = 3;  // the first row, where there are two
constexpr float kMargin = 8;
constexpr float kNeedRowPoints = 32;

struct Layout {
    Rect card;
    Rect needs;
    Rect room;  // what is left for Eva
    Rect buttons[kCareCount];
};

void place_buttons(Layout& layout, Rect dock, int columns, int rows) {
    for (int index = 0; index < kCareCount; ++index) {
        // In two rows, attention goes above care.
        const bool split = rows == 2;
        const int cell = split && index >= kAttentionCount ? index + 1 : index;
        layout.buttons[index] = dock.cell(cell, columns, rows, 6);
        if (split && index < kAttentionCount)
            layout.buttons[index] = dock.cell(index, kAttentionCount, rows, 6);
    }
    if (columns == 2) layout.buttons[kCareCount - 1].max.x = dock.max.x;
}

bool is_sideways_phone(Rect area) { return area.height() < 480 && area.width() >= 560; }

Layout lay_out(Rect area) {
    Layout layout;
    const bool sideways = is_sideways_phone(area);
    const Vec2 size = area.size();
    area.cut_top(kToolbarPoints - kMargin);
    area = area.inset(kMargin);
    if (sideways) {
        place_buttons(layout, area.cut_right(150), 2, 4);
        layout.needs = area.cut_left(176);
        layout.card = layout.needs.cut_top(156);
    } else if (size.y < 480) {  // beside a panel, on a phone
        place_buttons(layout, area.cut_bottom(46), kCareCount, 1);
        layout.needs = area.cut_top(0);
    } else if (size.x < 700) {  // upright
        place_buttons(layout, area.cut_bottom(134), 4, 2);
        layout.card = area.cut_top(92);
        layout.needs = area.cut_top(kNeedRowPoints + 6);
    } else {
        const Rect dock = area.cut_bottom(96);
        place_buttons(layout, Rect::around(dock.centre(), {std::min(dock.width(), 680.F), 86}),
                      kCareCount, 1);
        layout.needs = Rect::sized(area.min, {220, area.height()});
        layout.card = layout.needs.cut_top(164);
        if (size.x < 900) area.cut_left(220);
        area.min.y -= kToolbarPoints / 2;
    }
    layout.needs.cut_top(kMargin);
    layout.room = area;
    return layout;
}

void draw_score(Rect place, std::string_view icon_name, std::string_view label, int score,
                Colour colour) {
    icon(icon_name, place.cut_left(26).at({0.45F, 0.5F}), 24);
    Rect words = place.cut_top(place.height() / 2 + 3);
    if (words.width() > 90)
        text(std::to_string(score), words.max, {.font = Font::Small, .align = {1, 1}});
    text(label, words.at({0, 1}), {.font = Font::Small, .colour = kSoftInk, .align = {0, 1}});
    ui::bar(place.cut_top(10).moved({0, 1}), static_cast<float>(score) / pet::kFullScore, colour);
}

void draw_card(Rect place, const pet::World& eva, const std::string& name) {
    draw_panel(place);
    Rect inside = place.inset({10, 7});
    Rect heading = inside.cut_top(44);
    const bool awake = eva.life == pet::Life::Awake;
    const std::string& mood = awake ? host::name_of(eva.mood) : host::name_of(eva.life);
    const bool wide = place.width() > 300;
    Rect first_line = heading.cut_top(25);
    const Rect badge =
        first_line.cut_right(measure(mood, {.font = Font::Small}).x + 18).inset({0, 1});
    plate(badge, awake ? look_of(eva.mood).badge : kStone, badge.height() / 2, 1.5F);
    text(mood, badge.centre(), {.font = Font::Small, .align = kCentred});
    text(name, first_line.at({0, 0.5F}), {.align = kLeftMiddle, .fit = first_line.width() - 4});
    text(describe_age(eva), heading.min,
         {.font = Font::Small, .colour = kSoftInk, .fit = heading.width()});
    const auto cell = [&](int index) {
        return inside.cell(index, wide ? 3 : 1, wide ? 1 : 3, wide ? 6 : 1);
    };
    draw_score(cell(0), "health", "Health", eva.health, kBad);
    draw_score(cell(1), "happiness", "Happiness", eva.happiness, kGold);
    draw_score(cell(2), "discipline", "Discipline", eva.discipline, kSky);
}

void draw_needs(Rect place, const std::vector<Need>& needs) {
    Vec2 corner = place.min;
    for (const Need& need : needs) {
        const Vec2 size{measure(need.label, {.font = Font::Small}).x + 38, kNeedRowPoints - 4};
        if (corner.x + size.x > place.max.x) corner = {place.min.x, corner.y + kNeedRowPoints};
        const Rect chip = Rect::sized(corner, size);
        plate(chip, need.harmful ? rgb(0xffb59e) : rgb(0xfff0b0), size.y / 2);
        icon(need.icon, chip.at({0, 0.5F}) + Vec2{17, 0}, 20);
        text(need.label, chip.at({0, 0.5F}) + Vec2{29, 0},
             {.font = Font::Small, .align = kLeftMiddle});
        corner.x += size.x + 4;
    }
}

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
        const Layout layout = lay_out(area);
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
        draw_needs(layout.needs, needs_in_words(eva));
        if (gone && is_kept_) {
            draw_farewell(app, area, name);
        } else if (shows_pause_card) {
            draw_pause_card(area, name, paused);
        } else {
            draw_buttons(app, layout, eva);
            if (is_kept_) offer_pet_hints(app, session_);
            if (is_kept_ && layout.card.height() > 0) app.hints().draw(layout.room);
        }

        // She hums her mood's tune when she is touched.
        if (app.clicked_machine() && eva.life == pet::Life::Awake) {
            app.speaker().play_all(cue_bit(Cue::Excited) << index_of(eva.mood));
        }
        if (ui::shortcut(ImGuiKey_P)) flip_pause();
        if (ui::take_back() || ui::shortcut(ImGuiKey_GamepadStart)) app.open_dialog("menu");
    }

  private:
    void draw_buttons(App& app, const Layout& layout, const pet::World& eva) {
        const std::vector<Need> needs = needs_in_words(eva);
        const Device device = app.inputs().last_device();
        for (int index = 0; index < kCareCount; ++index) {
            const Care& care = kCares[index];
            const Rect place = layout.buttons[index];
            const bool needed = lifts_mood(eva, care.action) ||
                                std::any_of(needs.begin(), needs.end(), [&](const Need& need) {
                                    return need.remedy == care.action;
                                });
            const bool enabled =
                session_.watched() == nullptr && (eva.life == pet::Life::Awake || needed);
            const bool labelled = place.height() > 52;
            const bool pressed =
                ui::button_at(place, host::name_of(care.action),
                              {.icon = care.icon,
                               .look = labelled ? ui::Look::Tile : ui::Look::Icon,
                               .colour = needed ? kGold : kPaper,
                               .is_default = eva.life == pet::Life::Awake ? index == 0 : needed,
                               .enabled = enabled});
            if (enabled && (pressed || ui::shortcut(static_cast<ImGuiKey>(ImGuiKey_1 + index))))
                session_.queue(care.action);
            if (labelled && (device == Device::Keyboard || device == Device::Mouse)) {
                text(std::to_string(index + 1), place.min + Vec2{8, 4},
                     {.font = Font::Small, .colour = kSoftInk});
            }
            if (needed) {
                probe::note_place("lit " + host::name_of(care.action), place);
                const Vec2 corner = place.at({1, 0}) + Vec2{-9, 6};
                plate(Rect::around(corner, {22, 22}), kBad, 11);
                text("!", corner, {.font = Font::Small, .colour = kWhite, .align = kCentred});
            }
        }
    }

    // Where her buttons otherwise are.
    static Rect lower_part(Rect area) {
        if (is_sideways_phone(area)) area = area.cut_right(226);
        return area.cut_bottom(std::min(area.height(), 180.F));
    }

    static void draw_pause_card(Rect area, const std::string& name, bool& paused) {
        ui::begin_card("paused", lower_part(area), 340);
        ui::paragraph("Time stands still for " + name + '.', {.align = kCentred});
        if (ui::button(
                "Resume",
                {.icon = "resume", .colour = kAccent, .width = ui::kFullWidth, .is_default = true}))
            paused = false;
        ui::end_card();
    }

    static void draw_farewell(App& app, Rect area, const std::string& name) {
        ui::begin_card("gone", lower_part(area), 380);
        ui::paragraph(name + " has gone to live among the stars.", {.align = kCentred});
        if (ui::button("New pet", {.icon = "restart",
                                   .colour = kAccent,
                                   .width = ui::kFullWidth,
                                   .is_default = true}))
            app.show_new_pet();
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
