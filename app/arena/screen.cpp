#include "app/arena/screen.hpp"

#include "app/arena/hud.hpp"
#include "app/catalog/catalog.hpp"
#include "app/probe.hpp"
#include "app/screens/chrome.hpp"
#include "app/screens/help.hpp"
#include "app/screens/steering.hpp"
#include "app/ui/containers.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

// The ending is seen before its card covers it, and a late shot presses no button.
constexpr float kEndingCardSeconds = 1.5F;
constexpr float kCelebrationSeconds = 6;
constexpr float kHudBesideToolbarPoints = 330;

MENAGERIE_ENUM(Phase, Start, Playing, Paused, Ended);

class ArenaScreen final : public Screen {
  public:
    ArenaScreen(Session& session, Ownership ownership, const ArenaPlay& play)
        : session_(session),
          front_end_(front_end_of(session.game())),
          play_(play),
          is_own_(ownership == Ownership::Players) {
        if (is_own_) phase_ = session.tick() == 0 ? Phase::Start : Phase::Paused;
    }

    std::string_view name() const override { return host::catalog(session_.game()).name; }
    Session* session() override { return &session_; }
    std::optional<uint8_t> machine_at(Vec2 point) const override { return view_.machine_at(point); }

    void play() override {
        phase_ = Phase::Playing;
        session_.paused = false;
    }

    void interrupt() override {
        if (!is_steered()) return;
        session_.hold(0);
        // A borrowed game is being studied: it stops, but no card hides it.
        if (is_own_) phase_ = Phase::Paused;
        if (!is_own_) session_.paused = true;
    }

    void pass_time(App& app, double milliseconds) override {
        const uint8_t pressed = app.inputs().take_pressed(app.profile().settings.key_layout);
        if (ui::is_dialog_open()) interrupt();
        // The transport may step, rewind or replace the game under any card.
        if ((phase_ == Phase::Start && session_.tick() != 0) ||
            (phase_ == Phase::Ended && !is_finished(session_.world()))) {
            phase_ = is_own_ ? Phase::Paused : Phase::Playing;
        }
        if (phase_ == Phase::Playing && !ui::is_dialog_open()) {
            if (is_steered()) steer(app, session_, pressed);
            pass_steered_time(app, session_, milliseconds);
        }
        if (phase_ != Phase::Ended && is_finished(session_.world())) finish(app);
    }

    void add_menu_entries(App& app, std::vector<Command>& entries) override {
        entries.push_back({"New game", "restart", [&] { begin_new_game(app); }});
        add_copy_link(app, session_.recording(), entries);
    }

    void draw(App& app, Rect area) override {
        const Phase phase = phase_;
        const bool by_touch =
            app.inputs().last_device() == Device::Touch && session_.watched() == nullptr;
        const bool hud_below = free_toolbar_points_ < kHudBesideToolbarPoints;
        Rect safe = area;
        safe.cut_top(kToolbarPoints);
        const Rect hud_row = safe.cut_top(hud_below ? ui::kTouchPoints : 0).inset({6, 0});
        Rect thumbs = safe;
        Rect picture = area;
        if (safe.height() > safe.width() && by_touch) {
            // An upright phone has room for the thumbs below the game, like a handheld's.
            thumbs = safe.cut_bottom(safe.height() * 0.37F);
            picture.max.y = thumbs.min.y;
            fill(thumbs, kPeach);
            fill(Rect(thumbs).cut_top(3), kInk);
        } else {
            thumbs.cut_top(safe.height() * 0.3F);
        }
        if (phase == Phase::Ended) ended_seconds_ += app.frame_seconds();
        const bool moving =
            phase == Phase::Ended
                ? ended_seconds_ < kCelebrationSeconds
                : phase == Phase::Playing && session_.is_running() && !ui::is_dialog_open();
        ViewOptions options = view_options(app, moving, safe);
        constexpr float kThumbPoints = 125;
        if (by_touch && picture.contains(thumbs.centre())) options.thumb_points = kThumbPoints;
        view_.draw(session_, picture, options);

        const Rect between = draw_toolbar(app, area, toolbar_commands(app));
        if (std::exchange(free_toolbar_points_, between.width()) != between.width())
            app.keep_drawing();
        const bool shows_card = phase == Phase::Start || phase == Phase::Paused;
        if (!(shows_card && hud_below))
            play_.draw_hud(session_.world(),
                           draw_hud_panel(hud_below ? hud_row : between.inset({4, 0})));

        Rect room = area;
        room.cut_top(kToolbarPoints - 8);
        if (phase == Phase::Start) draw_start_card(app, room);
        if (phase == Phase::Paused) draw_pause_card(app, room);
        if (phase == Phase::Ended && is_own_ && ended_seconds_ > kEndingCardSeconds)
            draw_ending_card(app, room);
        if (is_steered()) {
            app.inputs().set_touch_pad(
                by_touch ? draw_touch_pad(app.inputs(), play_.fire_icon, thumbs) : TouchPad{});
        }
        // Until the ending has been seen, the buttons that played the game work nothing else.
        if (is_steered() || (phase == Phase::Ended && session_.watched() == nullptr &&
                             ended_seconds_ <= kEndingCardSeconds)) {
            app.inputs().steer();
        }
        if (is_steered() && is_own_) {
            if (front_end_.offer_hints != nullptr) front_end_.offer_hints(app, session_);
            app.hints().draw(picture.inset({options.thumb_points, 0}));
        }

        if (ui::shortcut(ImGuiKey_R) && is_own_) restart(app);
        const bool back = ui::take_back();
        if (back && (phase == Phase::Start || phase == Phase::Ended)) {
            app.go_home();
        } else if (back || ui::shortcut(ImGuiKey_P) || ui::shortcut(ImGuiKey_GamepadStart)) {
            flip_pause();
        }
        probe::note_value("phase", host::json_string(host::name_of(phase)));
    }

  private:
    bool is_steered() const {
        return phase_ == Phase::Playing && !session_.paused && session_.watched() == nullptr;
    }

    std::vector<Command> toolbar_commands(App& app) {
        if (phase_ == Phase::Ended && is_own_) return {};
        if (phase_ == Phase::Ended) return {{"New game", "restart", [&] { begin_new_game(app); }}};
        if (phase_ == Phase::Start) return {{"Begin", "resume", [&] { play(); }}};
        const bool held = phase_ == Phase::Paused || session_.paused;
        return {{held ? "Unpause" : "Pause", held ? "resume" : "pause", [&] { flip_pause(); }}};
    }

    void flip_pause() {
        if (phase_ == Phase::Ended) return;
        if (phase_ != Phase::Playing || session_.paused) return play();
        if (is_steered()) return interrupt();
        session_.paused = true;
    }

    void restart(App& app) { app.restart_game(session_.recording().setup); }
    void begin_new_game(App& app) { app.begin_new_game(session_.game()); }

    void finish(App& app) {
        phase_ = Phase::Ended;
        ended_seconds_ = 0;
        const Ending ending = play_.ending_of(session_.world());
        app.platform().announce(ending.title + ". " + ending.account);
        app.keep_drawing();
    }

    void draw_best(App& app) const {
        const bool is_new = phase_ == Phase::Ended && session_.marks.set_a_best;
        const std::string best =
            is_new ? "A new best!" : best_in_words(app.profile().best, session_.game());
        if (best.empty()) return;
        const Rect words = text(best, ui::reserve(22).centre() + Vec2{14, 0},
                                {.colour = is_new ? kBad : kSoftInk, .align = kCentred});
        icon("trophy", words.at({0, 0.5F}) - Vec2{16, 0}, 22);
    }

    void draw_seed() const {
        ui::paragraph("Seed " + std::to_string(session_.recording().setup.seed),
                      {.font = Font::Small, .colour = kSoftInk, .align = kCentred});
    }

    // The first plays this seed again, and the second another.
    void draw_again_or_new(App& app, std::string_view again, bool is_main) {
        const float width = ui::shared_width(2);
        if (ui::button(again, {.icon = "restart",
                               .colour = is_main ? kAccent : kWhite,
                               .width = width,
                               .is_default = is_main}))
            restart(app);
        ImGui::SameLine();
        if (ui::button("New game", {.icon = "relic", .width = width})) begin_new_game(app);
    }

    // The start and pause cards: words on the left and choices on the right, where height is short.
    template <class Words, class Buttons>
    void draw_options_card(App& app, Rect room, std::string_view title, Words draw_words,
                           Buttons draw_buttons) {
        const bool low = room.height() < 440 && room.width() > 540;
        ui::begin_card(title, room, low ? 620 : 440);
        ui::paragraph(title, {.font = Font::Heading, .align = kCentred});
        const bool two_columns = low && ImGui::BeginTable("options", 2);
        if (two_columns) ImGui::TableNextColumn();
        draw_words();
        front_end_.draw_controls(app, session_.game());
        draw_seed();
        if (two_columns) ImGui::TableNextColumn();
        const Device device = app.inputs().last_device();
        if (device != Device::Touch && device != Device::Gamepad)
            draw_layout_choice(app.profile().settings.key_layout);
        ui::toggle("Slower speed", app.profile().settings.slow, "snail");
        draw_best(app);
        draw_buttons();
        if (two_columns) ImGui::EndTable();
        ui::end_card();
    }

    void draw_start_card(App& app, Rect room) {
        const Font font = room.height() < 440 ? Font::Small : Font::Body;
        draw_options_card(
            app, room, host::catalog(session_.game()).title,
            [&] { ui::paragraph(front_end_.help, {.font = font}); },
            [&] {
                if (ui::button("Start", {.icon = "resume",
                                         .colour = kAccent,
                                         .width = ui::kFullWidth,
                                         .is_default = true}))
                    play();
            });
    }

    void draw_pause_card(App& app, Rect room) {
        draw_options_card(
            app, room, "Paused", [] {},
            [&] {
                if (ui::button("Resume", {.icon = "resume",
                                          .colour = kAccent,
                                          .width = ui::kFullWidth,
                                          .is_default = true}))
                    play();
                draw_again_or_new(app, "Restart", false);
            });
    }

    void draw_ending_card(App& app, Rect room) {
        const Ending ending = play_.ending_of(session_.world());
        // On an upright screen it keeps clear of the last scene.
        if (room.height() > room.width()) room = room.cut_bottom(std::min(room.height(), 310.F));
        ui::begin_card("ending", room, 360);
        const float height = room.height() < 440 ? 60 : 110;
        sprite(ending.picture, ui::reserve(height).centre(),
               {.scale = 1.15F * height / canvas_of(ending.picture).y});
        ui::paragraph(ending.title, {.font = Font::Heading, .align = kCentred});
        ui::paragraph(ending.account, {.align = kCentred});
        draw_best(app);
        draw_again_or_new(app, "Play again", true);
        draw_seed();
        ui::end_card();
    }

    Session& session_;
    const FrontEnd& front_end_;
    ArenaPlay play_;
    bool is_own_;
    Phase phase_ = Phase::Playing;
    WorldView view_;
    float ended_seconds_ = 0;
    float free_toolbar_points_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_arena_screen(Session& session, Ownership ownership,
                                          const ArenaPlay& play) {
    return std::make_unique<ArenaScreen>(session, ownership, play);
}

}  // namespace menagerie::app
