// Short hints for a first-time player. A screen offers each one in every frame in which it would be
// of use. One shows at a time, for a few seconds, and then never again.
#pragma once

#include <array>
#include <string>

#include "app/gfx/shapes.hpp"
#include "core/base/named_enum.hpp"

namespace menagerie::app {

class App;

// The earlier goes first. Each is a bit in the stored settings, so add new ones at the end.
MENAGERIE_ENUM(Hint, Need, Mischief, Gloom, Care, Storage, Heal, Door, Shoot, Steer, Summon,
               Inspector);

class Hints {
  public:
    explicit Hints(App& app) : app_(app) {}

    void offer(Hint hint, std::string words);
    // The words for the device that the player used last. The mouse goes with the keys.
    void offer(Hint hint, const std::string& touch, const std::string& keys,
               const std::string& gamepad);
    // A warning comes back in each visit, until retire().
    void warn(Hint hint, std::string words);
    void retire(Hint hint);

    void begin_frame() { offers_ = {}; }
    // Shows one of this frame's offers at the foot of `room`.
    void draw(Rect room);

  private:
    struct Offer {
        std::string words;
        bool is_warning = false;
    };

    App& app_;
    std::array<Offer, count_of<Hint>()> offers_;
    std::array<float, count_of<Hint>()> shown_seconds_{};
    size_t current_ = 0;
};

}  // namespace menagerie::app
