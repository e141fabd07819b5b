// What the front end asks of the browser or the desktop. web/ and native/desktop/ each implement
// it; the defaults are those of a platform that has no such thing.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/chips/letter.hpp"
#include "app/gfx/raster.hpp"

namespace menagerie::app {

enum class PadButton : uint8_t { A, B, X, Y, Start, Up, Down, Left, Right, Trigger };

// All connected gamepads together.
struct Gamepad {
    uint32_t buttons = 0;  // a bit for each PadButton
    Vec2 stick{0, 0};      // -1 to 1, y downward
};

struct TextBox {
    std::string_view label;
    Rect place;  // in the window's own units, as is the font's size
    float font_size;
    size_t max_bytes;
    bool take_focus;
};

struct TextBoxState {
    bool has_focus = false;
    bool submitted = false;  // by Enter, since the last frame
};

class Platform {
  public:
    virtual ~Platform() = default;

    // Milliseconds since 1970, in UTC. It may jump either way.
    virtual double wall_clock_ms() = 0;
    // How far local time is ahead of UTC at that moment, if there is such a thing as local time.
    virtual std::optional<int> utc_offset_seconds(double /*wall_ms*/) { return std::nullopt; }
    virtual uint32_t random_seed() = 0;

    // Puts text on the system's clipboard. Pasting is the business of a text field.
    virtual void copy(const std::string& /*text*/) {}
    // Whether the last copy() worked: given once, when that is known.
    virtual std::optional<bool> take_copied() { return std::nullopt; }
    // What Ctrl+V gives a text field that Dear ImGui draws.
    virtual std::string paste() { return {}; }
    // Lays a text box of the platform's own over this frame, which is what opens a phone's
    // keyboard, and keeps `text` in step with it.
    virtual TextBoxState edit_text(const TextBox& /*box*/, std::string& /*text*/) { return {}; }
    virtual bool has_text_boxes() { return false; }
    // Says something through a screen reader.
    virtual void announce(const std::string& /*text*/) {}
    // The title and icon of the tab or window. The icon is the name of a picture.
    virtual void show_status(const std::string& /*title*/, std::string_view /*icon*/) {}
    // Text that the game's font lacks: see SpareFont.
    virtual Bitmap draw_text(std::string_view /*characters*/, int /*height_pixels*/,
                             Colour /*colour*/) {
        return {};
    }

    // What is printed on the key that has this letter's place on a US keyboard.
    virtual std::string key_label(char us_letter) { return {us_letter}; }
    virtual Gamepad gamepad() { return {}; }
    virtual bool prefers_reduced_motion() { return false; }
    // A browser allows no sound before the first click or key.
    virtual bool may_sound() { return true; }
    // An address that opens the page, to which "?game=…" can be added. Empty on the desktop.
    virtual std::string page_address() { return {}; }
    // The page that links for other people lead to. Empty if none is known.
    virtual std::string site_address() { return page_address(); }
    // Makes these queries the page's history, with the last as its address: see trail_to().
    virtual void show_trail(const std::vector<std::string>& /*trail*/) {}
    // Texts that come back if this tab is reloaded, and in no other case. Empty means none.
    virtual void keep_for_reload(const std::string& /*name*/, const std::string& /*text*/) {}
    virtual std::string kept_for_reload(const std::string& /*name*/) { return {}; }

    // Whether there is a chips script to send letters to: only in a page that was built with
    // images.
    virtual bool has_chips() { return false; }
    virtual void send_letter(const Letter& /*letter*/) {}
    // The oldest answer of this topic that has not been taken.
    virtual std::optional<Letter> take_letter(std::string_view /*topic*/) { return std::nullopt; }
};

}  // namespace menagerie::app
