// The whole front end. A platform makes one, tells inputs() of each event, and loops:
//
//     app.update(now_ms);
//     if (app.wants_frame()) app.draw(viewport); else wait for an event, or kIdleMs at most
//
// Screens and features get it as their way to everything else.
#pragma once

#include <list>
#include <optional>

#include "app/catalog/catalog.hpp"
#include "app/front_end.hpp"
#include "app/hints.hpp"
#include "app/input/inputs.hpp"
#include "app/route.hpp"
#include "app/transport.hpp"
#include "app/ui/frame.hpp"

namespace menagerie::app {

class Races;
class Screen;
class Speaker;

constexpr double kIdleMs = 1000;
// An idle window must still notice a gamepad, which sends no events.
constexpr double kIdleWithGamepadMs = 50;

class App {
  public:
    // It needs a current OpenGL context.
    App(Platform& platform, Route route);
    ~App();

    // For the platform.
    Inputs& inputs() { return inputs_; }
    // `now_ms` is a steady clock's.
    void update(double now_ms);
    bool wants_frame() const { return !hidden_ && frames_wanted_ > 0; }
    void draw(const ui::Viewport& viewport);
    void set_hidden(bool hidden);
    void lose_focus();
    void leave();
    void open_file(const std::string& path);
    // The player has gone to this route by the browser's Back or Forward.
    void follow_history(Route route);
    // They have gone to an address that is faulty. The history is put back to the present route.
    void keep_route();

    Platform& platform() { return platform_; }
    Profile& profile() { return profile_; }

    // The player's own games. They live as long as the App.
    Session& session(GameId game) { return *sessions_[host::place_of(game)]; }
    // That of host::kept_game(), or null. It holds nobody until profile().kept.born.
    Session* kept_session();
    // The session on the screen, which may be the transport's own; null on other screens.
    Session* shown_session();
    Transport& transport() { return transport_; }
    PastGames& past_games() { return past_games_; }
    Races& races() { return *races_; }
    // The pet as it is now, if profile().kept.born.
    host::Save kept_save();
    // Replaces the pet, without asking. Its recording begins again from the save.
    void adopt(const host::Save& save);
    // Makes a new game the pet, after asking if it would replace another.
    void offer_newborn(const Setup& setup, const KeptPet& pet);
    // What the pet wants of the player, if anything.
    std::optional<Call> call();

    // Where the player is. The screen follows it before the next update (navigation.cpp).
    const Route& route() const { return route_; }
    void go_home();
    // A game goes on where it was unless another seed is given. The pet is never replaced unasked:
    // with a seed, or with no pet, this shows the form for a new one, or offers one at once.
    void open_game(GameId game, std::optional<uint32_t> seed = {});
    void show_new_pet() { begin_new_game(host::kept_game().value()); }
    // Shows the start of a game that is not kept, unless the player is in the middle of that very
    // one.
    void show_game(Route route);
    // With a new seed, in the mode that is shown; in a game without modes, under the newest rules.
    void begin_new_game(GameId game);
    // Plays a game from its first tick, against the same rival if it is the one that is shown.
    void restart_game(const Setup& setup);
    void watch(host::Recording recording);
    void stop_watching();
    // Opens the pocket console over the game or Home, or goes back to them.
    void show_console(bool is_shown);
    // 0 ends the lesson.
    void show_lesson(uint32_t number);
    void open_dialog(std::string name);
    void close_dialog() { open_dialog(""); }
    // A question or a notice. It is no part of the route, and lies over all earlier dialogs.
    void prompt(Dialog dialog);
    bool has_prompt() const { return !prompts_.empty(); }

    // Shows `claim` once the text is on the clipboard, or else the text, to be copied by hand.
    void copy(const std::string& text, const std::string& claim);
    Hints& hints() { return hints_; }
    // A short notice, which a screen reader reads too.
    void toast(const std::string& words);
    // Frames stop when nothing moves. Call this for as long as something of yours does.
    void keep_drawing();
    // Real time since the last frame, for animation.
    float frame_seconds() const { return frame_seconds_; }
    bool reduced_motion();
    // The machine whose character was clicked or tapped in the last frame.
    std::optional<uint8_t> clicked_machine() const { return clicked_machine_; }

    std::vector<std::unique_ptr<Feature>>& features() { return features_; }
    Speaker& speaker() { return *speaker_; }
    // Plays a sound at this volume, which holds until the dialog closes.
    void try_volume(int percent);

  private:
    // What the player has in front of them. Input that began before it changed does not act on it.
    struct Scene {
        uint32_t screens_made = 0;
        ImGuiID cards = 0;
        Vec2 area{0, 0};

        bool operator==(const Scene&) const = default;
    };
    struct Copying {
        std::string text;
        std::string claim;
    };

    Screen& screen();
    void go(Route route);
    void complete_route();
    void begin_without_form();
    void change_screens();
    void make_screen();
    void change_recording();
    void change_override();
    void change_dialog();
    void draw_dialogs();
    void show_trail();
    void enter_scores();
    void finish_copying();
    void miss_time(double milliseconds);
    void pass_time(double milliseconds);
    void play_cues();
    void show_status();
    // Returns the area that the panels left for it.
    Rect draw_screen();

    Platform& platform_;
    ui::Context context_;
    Inputs inputs_;
    Profile profile_;
    Hints hints_{*this};
    std::vector<std::unique_ptr<Session>> sessions_;
    PastGames past_games_;
    Transport transport_{past_games_};
    std::unique_ptr<Speaker> speaker_;
    Races* races_ = nullptr;  // one of the features
    std::vector<std::unique_ptr<Feature>> features_;

    Route route_;
    Route shown_route_;
    bool wants_new_screen_ = true;  // even if the route is the same
    bool wants_restart_ = false;
    bool wants_unfinished_ = false;  // a finished game is begun again, but waits at its start
    bool wants_new_recording_ = false;
    std::unique_ptr<Screen> screen_, override_screen_;
    GameId override_game_{};
    Dialog dialog_;
    std::list<Dialog> prompts_;  // the latest first
    bool is_prompting_ = false;
    std::vector<std::string> trail_;  // as the platform last heard it
    uint32_t screens_made_ = 0;
    Scene scene_;
    std::optional<Copying> copying_;
    std::optional<int> tried_volume_percent_;

    std::optional<double> last_update_ms_;
    double last_wall_ms_ = 0;
    double last_draw_ms_ = 0;
    float frame_seconds_ = 0;
    int frames_wanted_ = 0;
    bool hidden_ = false;
    bool was_hidden_ = false;  // at any time since the last update
    std::optional<uint8_t> clicked_machine_;

    std::string toast_;
    double toast_left_ms_ = 0;
    std::string title_;         // of the window
    std::string announcement_;  // about the pet
};

}  // namespace menagerie::app
