// Keyboard, pointers and gamepad, turned into the core's buttons and Dear ImGui's events. The
// platform reports each event as it comes. A press belongs to what was in front when it began:
// the game that is being steered, or the menus. It never acts on what comes after.
#pragma once

#include <imgui.h>

#include <bitset>
#include <functional>
#include <optional>
#include <vector>

#include "app/platform.hpp"
#include "app/profile.hpp"

namespace menagerie::app {

enum class Device : uint8_t { Mouse, Keyboard, Touch, Gamepad };
enum class PointerPhase : uint8_t { Down, Move, Up, Cancel };

struct PointerEvent {
    PointerPhase phase;
    int id;
    bool is_touch;
    Vec2 at;        // in the window's own units
    double ms = 0;  // on the clock that App::update() is given
};

// The on-screen stick and fire button. Places are in points.
struct TouchPad {
    Rect stick_zone;  // a thumb that lands here becomes the stick
    Rect fire_zone;
};

// The buttons that are drawn at a point, if any.
using DrawnButtons = std::function<uint8_t(Vec2)>;

constexpr float kStickReachPoints = 40;

// The buttons for a stick that is pushed this way, from -1 to 1: eight directions, and a dead zone.
uint8_t buttons_of_stick(Vec2 push);
// The letters, as on a US keyboard, for Up, Down, Left and Right.
const char* letters_of(KeyLayout layout);

class Inputs {
  public:
    // Keys are named for their place on a US keyboard. Modifiers are ImGuiMod_ values. Do not
    // report repeats.
    void key(ImGuiKey key, bool down);
    // Moves the focus. Returns false if the key is left to the page: past the last widget, or while
    // a game is being steered.
    bool tab(bool backward);
    void character(unsigned code_point);
    void pointer(const PointerEvent& event);
    // Where the last pointer event was, in the window's own units.
    Vec2 mouse_place() const { return mouse_place_; }
    void wheel(Vec2 lines);
    void gamepad(const Gamepad& pad);
    // Lets go of everything, as when the window loses the focus.
    void release_all();

    void release_game_buttons();

    void set_time(double now_ms) { now_ms_ = now_ms; }
    void begin_frame(float seconds);
    // Call it in each frame in which a game takes the controls.
    void steer() { steering_ = true; }
    void stop_steering() { steering_ = false; }
    void set_touch_pad(const TouchPad& pad) { touch_pad_ = pad; }
    // For this frame only. The mouse and each finger can hold them, and slide from one to another.
    void set_drawn_buttons(DrawnButtons buttons) { drawn_buttons_ = std::move(buttons); }
    // Another screen, card or dialog has come. Presses that are under way end here.
    void begin_scene();
    // Whether some presses would still be ignored, as left over from the scene before.
    bool is_wary() const;
    void set_points_per_unit(float points) { points_per_unit_ = points; }
    // The buttons that are held now.
    uint8_t held(KeyLayout layout) const;
    // The buttons that went down since the last call, however briefly.
    uint8_t take_pressed(KeyLayout layout);
    // Whether anything happened since the last call, or is still held.
    bool take_activity();
    // Whether the player has pressed anything yet.
    bool has_gestured() const { return gestured_; }

    Device last_device() const { return device_; }
    // Whoever has a mouse is taken to have a keyboard too.
    bool has_keys() const { return device_ == Device::Keyboard || device_ == Device::Mouse; }
    void assume_device(Device device) { device_ = device; }

    struct Thumb {
        int id;
        Vec2 origin;
        Vec2 at;
    };
    const std::optional<Thumb>& stick() const { return stick_; }
    bool is_fire_touched() const { return fire_finger_.has_value(); }

  private:
    using Keys = std::bitset<ImGuiKey_NamedKey_COUNT>;

    struct Tap {
        Vec2 at;
        double ms;
        bool scene_has_changed;
    };

    struct Presser {
        int id;
        uint8_t buttons;
    };

    void use(Device device);
    bool game_takes_input() const;
    void note_game_input();
    bool is_second_tap(const PointerEvent& event, Vec2 at);
    bool touch_pad_takes(const PointerEvent& event, Vec2 at);
    bool drawn_buttons_take(const PointerEvent& event, Vec2 at);
    void pass_to_menus(const PointerEvent& event, Vec2 at);
    uint8_t held_without_keys() const;

    Keys down_;                      // any key
    Keys game_keys_, pressed_keys_;  // those that began in a game
    uint8_t pressed_ = 0;
    uint32_t pad_buttons_ = 0;  // with the stick as a direction pad
    uint32_t game_pad_buttons_ = 0;
    TouchPad touch_pad_;
    DrawnButtons drawn_buttons_;
    std::vector<Presser> pressers_;  // of the drawn buttons
    std::optional<Thumb> stick_;
    std::optional<int> fire_finger_;
    std::optional<int> menu_finger_;
    std::optional<int> ignored_pointer_;
    std::optional<Tap> last_tap_;
    double now_ms_ = 0;
    // Since the last input to a game. It is empty once the player has turned to something else.
    std::optional<float> calm_seconds_;
    Vec2 mouse_place_{0, 0};
    Device device_ = Device::Mouse;
    float points_per_unit_ = 1;
    bool steering_ = false;
    bool tapped_twice_ = false;  // the latest press was the second of a double tap
    bool shifted_ = false;
    bool active_ = false;
    bool gestured_ = false;
};

}  // namespace menagerie::app
