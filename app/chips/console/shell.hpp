// The pocket console's plastic: where its parts lie, how they are drawn, and which button is where.
#pragma once

#include <span>
#include <string_view>

#include "app/gfx/shapes.hpp"
#include "core/game.hpp"

namespace menagerie::app {

// The chip has no button for its menu, and a mouse or a gamepad cannot press these two together.
constexpr uint8_t kMenuButtons = bit_of(Button::Left) | bit_of(Button::Right);

struct ShellLook {
    std::span<const uint8_t> picture;  // as a mono::Screen, or empty
    std::string_view words;            // on the screen, if there is no picture
    std::string_view status;           // under the screen
    bool has_power;
    uint8_t held;
};

class Shell {
  public:
    // As large as suits `room`: upright in a narrow one, and otherwise sideways.
    explicit Shell(Rect room);

    void draw(const ShellLook& look) const;
    uint8_t buttons_at(Vec2 point) const;
    Rect body() const { return body_; }

  private:
    void draw_body() const;
    void draw_screen(const ShellLook& look) const;
    void draw_pad(uint8_t held) const;
    void draw_buttons(uint8_t held) const;

    Rect body_, bezel_, screen_, pad_, fire_, menu_;
    Vec2 grille_{0, 0};
    float scale_ = 1;  // of the controls
};

}  // namespace menagerie::app
