#include "app/arena/screen.hpp"

#include "app/arena/cards.hpp"
#include "app/arena/hud.hpp"
#include "app/catalog/catalog.hpp"
#include "app/probe.hpp"
#include "app/race/commands.hpp"
#include "app/race/races.hpp"
#include "app/screens/chrome.hpp"
#include "app/screens/steering.hpp"
#include "app/ui/widgets.hpp"

namespace menagerie::app {
namespace {

// The card waits so long, so that the ending can be seen and a late shot presses no button on it.
constexpr float kEndingCardSeconds = 1.5F;
constexpr float kCelebrationSeconds = 6;
constexpr float kNarrowestHintPoints = 180;
// With less room than this between the toolbar's buttons, the gauges go below them.
constexpr float kHudBesideToolbarPoints = 330;
// Of the height below the gauges: what an upright phone gives to the thumbs, and what they keep
// clear of when they lie on the picture.
constexpr float kThumbsBelowShare = 0.37F;
constexpr float kAboveThumbsShare = 0.3F;
constexpr float kThumbPoints = 125;

MENAGERIE_ENUM(Phase, Start, Playing, Paused, Ended);

struct ArenaLayout {
    Rect picture;
    Rect safe;  // the part of the picture that the toolbar and the gauges leave
    Rect hud_row;
    Rect thumbs;
    bool has_thumbs_below = false;
    float thumb_points = 0;  // as in ViewOptions
};

ArenaLayout lay_out_arena(Rect area, bool is_hud_below, bool by_touch) {
    ArenaLayout layout;
    Rect& safe = layout.safe;
    layout.picture = safe = area;
    safe.cut_top(kToolbarPoints);
    layout.hud_row = safe.cut_top(is_hud_below ? ui::kTouchPoints : 0).inset({6, 0});
    // An upright phone has room for the thumbs below the game, like a handheld's.
    layout.has_thumbs_below = by_touch && safe.height() > safe.width();
    if (layout.has_thumbs_below) {
        layout.thumbs = safe.cut_bottom(safe.height() * kThumbsBelowShare);
        layout.picture.max.y = layout.thumbs.min.y;
    } else {
        layout.thumbs = safe;
        layout.thumbs.cut_top(safe.height() * kAboveThumbsShare);
    }
    if (by_touch && layout.picture.contains(layout.thumbs.centre()))
        layout.thumb_points = kThumbPoints;
    return layout;
}

// A hint lies between the thumbs, or above them where panels leave too little room.
Rect room_for_hints(const ArenaLayout& layout) {
    const Rect between = layout.picture.inset({layout.thumb_points, 0});
    if (between.width() >= kNarrowestHintPoints) return between;
    Rect above = layout.picture;
    above.cut_bottom(layout.thumb_points);
    return above;
}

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
        if (is_own_ && phase_ != Phase::Start)
            entries.push_back(
                {"Modes and races", "trophy", [&] { show_new_start(app, session_); }});
        // A game that ends under the inspector has no card to offer these.
        if (!is_own_ && session_.watched() == nullptr) {
            for (Command& command : ending_commands(app, session_))
                entries.push_back(std::move(command));
        }
        add_copy_link(app, session_.recording(), entries);
    }

    void draw(App& app, Rect area) override {
        // A button may change phase_ along the way, but all of one frame shows one phase.
        const Phase phase = phase_;
        const bool by_touch =
            app.inputs().last_device() == Device::Touch && session_.watched() == nullptr;
        const bool is_hud_below = free_toolbar_points_ < kHudBesideToolbarPoints;
        const ArenaLayout layout = lay_out_arena(area, is_hud_below, by_touch);
        if (phase == Phase::Ended) ended_seconds_ += app.frame_seconds();

        draw_game(app, phase, layout);
        const Rect between = draw_toolbar(app, area, toolbar_commands(app));
        if (std::exchange(free_toolbar_points_, between.width()) != between.width())
            app.keep_drawing();
        const bool shows_card = phase == Phase::Start || phase == Phase::Paused;
        if (!(shows_card && is_hud_below)) {
            play_.draw_hud(session_.world(),
                           draw_hud_panel(is_hud_below ? layout.hud_row : between.inset({4, 0})));
        }
        draw_any_card(app, phase, room_for_cards(area));
        take_controls(app, phase, by_touch, layout.thumbs);
        if (is_steered() && is_own_) {
            if (front_end_.offer_hints != nullptr) front_end_.offer_hints(app, session_);
            app.hints().draw(room_for_hints(layout));
        }
        take_shortcuts(app, phase);
        probe::note_value("phase", host::json_string(host::name_of(phase)));
    }

  private:
    bool is_moving(Phase phase) const {
        if (phase == Phase::Ended) return ended_seconds_ < kCelebrationSeconds;
        return phase == Phase::Playing && session_.is_running() && !ui::is_dialog_open();
    }

    void draw_game(App& app, Phase phase, const ArenaLayout& layout) {
        if (layout.has_thumbs_below) {
            fill(layout.thumbs, kPeach);
            fill(Rect(layout.thumbs).cut_top(3), kInk);
        }
        ViewOptions options = view_options(app, is_moving(phase), layout.safe);
        options.thumb_points = layout.thumb_points;
        Rival* rival = app.races().rival_of(session_);
        if (rival != nullptr && phase != Phase::Start) {
            options.rival = &rival->world_at(session_.tick());
            options.rival_name = rival->is_own() ? "Your best" : "Rival";
        }
        view_.draw(session_, layout.picture, options);
        if (rival != nullptr && phase == Phase::Playing) {
            draw_lead(layout.safe, lead_in_words(*rival, session_),
                      lead_of(session_.world(), *options.rival).sign);
        }
    }

    void draw_any_card(App& app, Phase phase, Rect room) {
        if (phase == Phase::Start && draw_start_card(app, session_, room)) play();
        if (phase == Phase::Paused && draw_pause_card(app, session_, room)) play();
        if (phase == Phase::Ended && is_own_ && ended_seconds_ > kEndingCardSeconds)
            draw_ending_card(app, session_, play_.ending_of(session_.world()), room);
    }

    void take_controls(App& app, Phase phase, bool by_touch, Rect thumbs) {
        if (is_steered()) {
            app.inputs().set_touch_pad(
                by_touch ? draw_touch_pad(app.inputs(), play_.fire_icon, thumbs) : TouchPad{});
        }
        // Until the ending has been seen, the buttons that played the game work nothing else.
        const bool has_just_ended = phase == Phase::Ended && session_.watched() == nullptr &&
                                    ended_seconds_ <= kEndingCardSeconds;
        if (is_steered() || has_just_ended) app.inputs().steer();
    }

    void take_shortcuts(App& app, Phase phase) {
        if (ui::shortcut(ImGuiKey_R) && is_own_) restart(app);
        const bool back = ui::take_back();
        if (back && (phase == Phase::Start || phase == Phase::Ended)) {
            app.go_home();
        } else if (back || ui::shortcut(ImGuiKey_P) || ui::shortcut(ImGuiKey_GamepadStart)) {
            flip_pause();
        }
    }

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
        const Rival* rival = app.races().rival_of(session_);
        app.platform().announce(ending.title + ". " + ending.account +
                                (rival != nullptr ? ' ' + verdict_in_words(*rival, session_) : ""));
        app.keep_drawing();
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
