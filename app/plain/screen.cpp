#include "app/plain/screen.hpp"

#include "app/catalog/words.hpp"
#include "app/gfx/text_styles.hpp"
#include "app/plain/layout.hpp"
#include "app/plain/state_panel.hpp"
#include "app/probe.hpp"
#include "app/race/commands.hpp"
#include "app/race/races.hpp"
#include "app/screens/chrome.hpp"
#include "app/screens/help.hpp"
#include "app/screens/steering.hpp"
#include "app/text/time_words.hpp"
#include "app/ui/widgets.hpp"
#include "app/view/device_view.hpp"
#include "app/view/names.hpp"

namespace menagerie::app {
namespace {

constexpr size_t kNumberKeys = 9;
// The ending is seen before its buttons come, so that a late press begins no new game.
constexpr float kEndingSeconds = 1.2F;
constexpr uint64_t kCuriousTicks = 20'000;
constexpr Colour kButtonColours[] = {kGold, kMint, kRose, kSky, kLeaf, kPeach, kLilac};

MENAGERIE_ENUM(Phase, Start, Playing, Paused, Ended);

std::string ending_of(App& app, const Session& session) {
    const AnyWorld& world = session.world();
    const bool is_won = outcome_of(world) == Outcome::Won;
    const std::string time = host::clock_text(to_count(basics_of(world).tick) / host::kSecondMs);
    std::string words = is_won ? "Won in " + time : "The end, after " + time;
    if (host::catalog(world.game).facts->ranking == ScoreRanking::Highest)
        words = (is_won ? "Won! Score " : "Score ") + std::to_string(score_of(world));
    if (const Rival* rival = app.races().rival_of(session))
        return verdict_in_words(*rival, session);
    const std::string best = session.marks.set_a_best
                                 ? "A new best!"
                                 : best_in_words(app.profile().best, world.game, rules_of(world));
    return best.empty() ? words : words + ". " + best;
}

// Across the lower edge of the picture.
void draw_banner(const std::string& words, Rect picture) {
    TextStyle style{.font = picture.width() > 400 ? Font::Heading : Font::Body, .align = kCentred};
    const float room = picture.width() - 24;
    if (measure(words, style).x > room)
        style.font = style.font == Font::Heading ? Font::Body : Font::Small;
    style.fit = room;
    const Vec2 size = measure(words, style) + Vec2{24, 10};
    const Rect place = Rect::around(picture.at({0.5F, 1}) - Vec2{0, size.y / 2 - 4}, size);
    plate(place, kGold, size.y / 2);
    text(words, place.centre(), style);
}

class PlainScreen final : public Screen {
  public:
    PlainScreen(Session& session, Ownership ownership)
        : session_(session),
          catalog_(host::catalog(session.game())),
          is_own_(ownership == Ownership::Players),
          is_kept_(is_own_ && catalog_.is_kept),
          is_held_(catalog_.is_steered || !session.marks.rival.empty()) {}

    std::string_view name() const override { return catalog_.name; }
    Session* session() override { return &session_; }
    void play() override { is_held_ = false; }

    std::optional<uint8_t> machine_at(Vec2 point) const override {
        const std::optional<uint8_t> machine = panel_.machine_at(point);
        return machine ? machine : view_.machine_at(point);
    }

    void interrupt() override {
        if (!catalog_.is_steered || session_.watched() != nullptr) return;
        session_.hold(0);
        // The pet's time is the App's to keep.
        if (is_kept_) return;
        if (is_own_) {
            is_held_ = true;
        } else {
            session_.paused = true;
        }
    }

    void pass_time(App& app, double milliseconds) override {
        const uint8_t pressed = app.inputs().take_pressed(app.profile().settings.key_layout);
        if (ui::is_dialog_open()) return interrupt();
        if (is_steered(app)) steer(app, session_, pressed);
        if (is_kept_ || paused(app)) return;
        if (catalog_.is_steered) {
            pass_steered_time(app, session_, milliseconds);
        } else {
            session_.pass_time(milliseconds);
        }
    }

    void add_menu_entries(App& app, std::vector<Command>& entries) override {
        if (catalog_.is_kept && !is_own_) return;
        entries.push_back(new_game(app));
        if (catalog_.is_kept) return;
        if (is_own_) entries.push_back(restart(app, "Restart"));
        add_copy_link(app, session_.recording(), entries);
        if (!is_own_) return;
        for (Command& command : start_commands(app, session_))
            entries.push_back(std::move(command));
    }

    void draw(App& app, Rect area) override {
        const Phase phase = phase_of(app);
        const bool moving =
            phase == Phase::Playing && session_.is_running() && (is_kept_ || !ui::is_dialog_open());
        const bool has_pad = catalog_.is_steered && session_.watched() == nullptr &&
                             app.inputs().last_device() == Device::Touch;
        std::vector<host::ActionInfo> actions = host::actions_of(session_.world());
        // The pad's round button is the first.
        const size_t first = has_pad && !actions.empty() ? 1 : 0;
        const PlainLayout layout = lay_out_plainly(
            area, {static_cast<int>(actions.size() - first), has_pad,
                   [&](float width) { return panel_.full_height(session_, width); }});
        follow_ending(app, phase);

        draw_home_backdrop(area);
        draw_title(layout.title, draw_toolbar(app, area, toolbar_commands(app, phase)));
        const ViewOptions options = view_options(app, moving, layout.picture);
        draw_picture(layout.picture, options);
        panel_.follow(session_, options.reduced_motion ? 0 : options.seconds);
        panel_.draw(session_, layout.panel);
        if (phase == Phase::Ended) draw_banner(ending_of(app, session_), layout.picture);
        if (phase == Phase::Paused && is_own_) draw_banner("Paused", layout.picture);
        if (Rival* rival = app.races().rival_of(session_)) {
            if (phase == Phase::Start) draw_banner(target_in_words(*rival), layout.picture);
            if (phase == Phase::Playing)
                draw_banner(lead_in_words(*rival, session_), layout.picture);
        }

        const std::vector<Command> choices = choices_in(app, phase);
        if (choices.empty()) {
            draw_actions(app, layout, actions, first);
        } else {
            draw_choices(layout, choices);
        }
        if (is_steered(app))
            app.inputs().set_touch_pad(has_pad ? draw_pad(app, layout) : TouchPad{});
        if (is_steered(app) ||
            (catalog_.is_steered && is_own_ && phase == Phase::Ended && choices.empty()))
            app.inputs().steer();
        if (phase == Phase::Playing && is_own_) offer_hints(app, area, layout);
        take_shortcuts(app, phase);
        probe::note_value("phase", host::json_string(host::name_of(phase)));
    }

  private:
    bool& paused(App& app) {
        return is_kept_ ? app.profile().kept.paused : is_own_ ? is_held_ : session_.paused;
    }

    Phase phase_of(App& app) {
        if (is_finished(session_.world())) return Phase::Ended;
        if (!paused(app)) return Phase::Playing;
        return is_own_ && session_.tick() == 0 ? Phase::Start : Phase::Paused;
    }

    bool is_steered(App& app) {
        return catalog_.is_steered && phase_of(app) == Phase::Playing &&
               session_.watched() == nullptr;
    }

    void follow_ending(App& app, Phase phase) {
        if (phase != Phase::Ended) return ended_seconds_.reset();
        if (!ended_seconds_) app.platform().announce(ending_of(app, session_));
        ended_seconds_ = ended_seconds_.value_or(0) + app.frame_seconds();
        if (*ended_seconds_ <= kEndingSeconds) app.keep_drawing();
    }

    Command new_game(App& app) {
        return {"New game", "relic", [this, &app] { app.begin_new_game(session_.game()); }};
    }
    Command restart(App& app, std::string label) {
        return {std::move(label), "restart",
                [this, &app] { app.restart_game(session_.recording().setup); }};
    }
    Command flip_pause(App& app, std::string label) {
        return {std::move(label), paused(app) ? "resume" : "pause", [this, &app] {
                    session_.hold(0);
                    paused(app) = !paused(app);
                }};
    }

    std::vector<Command> toolbar_commands(App& app, Phase phase) {
        if (phase == Phase::Ended) return {};
        return {flip_pause(app, phase == Phase::Playing ? "Pause"
                                : phase == Phase::Start ? "Begin"
                                                        : "Unpause")};
    }

    // What the dock offers in place of the actions, the main one first.
    std::vector<Command> choices_in(App& app, Phase phase) {
        if (!is_own_ || phase == Phase::Playing) return {};
        if (phase == Phase::Start && app.races().rival_of(session_) != nullptr)
            return {flip_pause(app, "Start"), start_commands(app, session_).front()};
        if (phase == Phase::Start) return {flip_pause(app, "Start")};
        if (phase == Phase::Ended && ended_seconds_.value_or(0) <= kEndingSeconds) return {};
        std::vector<Command> choices;
        if (phase == Phase::Paused) choices.push_back(flip_pause(app, "Resume"));
        if (!is_kept_)
            choices.push_back(restart(app, phase == Phase::Ended ? "Play again" : "Restart"));
        choices.push_back(new_game(app));
        for (Command& command : ending_commands(app, session_))
            choices.push_back(std::move(command));
        return choices;
    }

    void draw_title(Rect place, Rect in_toolbar) const {
        const bool is_large = place.height() > 0;
        if (!is_large) place = in_toolbar;
        TextStyle style{
            .font = is_large ? Font::Title : Font::Heading, .align = kCentred, .halo = kPaper};
        const auto is_too_wide = [&] {
            return measure(catalog_.title, style).x > place.width() - 8;
        };
        if (is_too_wide()) style.font = is_large ? Font::Heading : Font::Body;
        style.fit = place.width() - 4;
        if (place.width() >= 60) text(catalog_.title, place.centre(), style);
    }

    void draw_picture(Rect place, const ViewOptions& options) {
        if (front_end_of(session_.game()).make_view == nullptr) {
            probe::note_place("picture", draw_board(place, session_.world()));
            return;
        }
        view_.draw(session_, place, options);
        outline(place.inset(-2), kInk, 4, 3);
    }

    void draw_actions(App& app, const PlainLayout& layout,
                      const std::vector<host::ActionInfo>& actions, size_t first) {
        const bool enabled = session_.watched() == nullptr && !is_finished(session_.world());
        const bool has_keys = app.inputs().has_keys();
        for (size_t index = first; index < actions.size(); ++index) {
            const Rect place = layout.button(static_cast<int>(index - first),
                                             static_cast<int>(actions.size() - first));
            bool pressed =
                ui::button_at(place, spaced_out(actions[index].name),
                              {.colour = kButtonColours[index % std::size(kButtonColours)],
                               .is_default = index == 0 && !catalog_.is_steered,
                               .enabled = enabled});
            if (index < kNumberKeys)
                pressed |= ui::shortcut(static_cast<ImGuiKey>(ImGuiKey_1 + index));
            if (enabled && pressed) session_.queue(actions[index].action);
            if (index < kNumberKeys && has_keys && place.width() > 110)
                text(std::to_string(index + 1), place.min + Vec2{8, 4}, kAside);
        }
        if (actions.empty() && has_keys && is_steered(app)) {
            text("The arrow keys move, and Space fires.", layout.dock.centre(),
                 {.align = kCentred, .fit = layout.dock.width(), .halo = kPaper});
        }
    }

    static void draw_choices(const PlainLayout& layout, const std::vector<Command>& choices) {
        const auto count = static_cast<int>(choices.size());
        for (int index = 0; index < count; ++index) {
            const Command& choice = choices[index];
            const Rect place = layout.button(index, count);
            if (ui::button_at(place, choice.label,
                              {.icon = place.width() > 125 ? std::string_view(choice.icon) : "",
                               .colour = index == 0 ? kAccent : kWhite,
                               .is_default = index == 0})) {
                choice.run();
            }
        }
    }

    static TouchPad draw_pad(App& app, const PlainLayout& layout) {
        draw_touch_pad(app.inputs(), "fire", layout.thumbs);
        Rect zones = layout.thumbs;
        return {zones.cut_left(layout.thumb_points), zones.cut_right(layout.thumb_points)};
    }

    void offer_hints(App& app, Rect area, const PlainLayout& layout) {
        if (const auto offer_own = front_end_of(session_.game()).offer_hints) {
            offer_own(app, session_);
        } else if (session_.tick() >= kCuriousTicks) {
            app.hints().offer_inspector("Curious how it works?");
        }
        // Below the buttons where there is room, and else above them.
        constexpr float kHintPoints = 64;
        const float foot = layout.thumbs.height() > 0 ? layout.dock.max.y : area.max.y;
        if (foot - layout.dock.max.y < kHintPoints)
            area.max.y = std::max(layout.picture.max.y, layout.panel.max.y);
        app.hints().draw(area);
    }

    void take_shortcuts(App& app, Phase phase) {
        const bool back = ui::take_back() || ui::shortcut(ImGuiKey_GamepadStart);
        const bool pauses =
            catalog_.is_steered && (phase == Phase::Playing || phase == Phase::Paused);
        if (back && !pauses) app.open_dialog("menu");
        if ((back && pauses) || (ui::shortcut(ImGuiKey_P) && phase != Phase::Ended))
            flip_pause(app, "").run();
        if (ui::shortcut(ImGuiKey_R) && is_own_ && !is_kept_) restart(app, "").run();
    }

    Session& session_;
    const host::Catalog& catalog_;
    bool is_own_;
    bool is_kept_;
    bool is_held_;  // the pause of the player's own game, unless it is kept
    std::optional<float> ended_seconds_;
    WorldView view_;
    StatePanel panel_;
};

}  // namespace

std::unique_ptr<Screen> make_plain_screen(Session& session, Ownership ownership) {
    return std::make_unique<PlainScreen>(session, ownership);
}

void draw_plain_controls(App& app, GameId game) {
    const Session* shown = app.shown_session();
    const auto actions = host::actions_of((shown != nullptr ? *shown : app.session(game)).world());
    if (host::catalog(game).is_steered)
        draw_steering(app, "Move", actions.empty() ? "Fire" : spaced_out(actions.front().name));
    draw_number_keys(app, "Actions", std::min(actions.size(), kNumberKeys));
}

}  // namespace menagerie::app
