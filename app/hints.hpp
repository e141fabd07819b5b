// Short hints for a first-time player. A screen offers each one in every frame in which it would be
// of use. One shows at a time, for a few seconds, and then never again.
#pragma once

#include <array>
#include <string>

#include "app/gfx/shapes.hpp"
#include "core/base/named_enum.hpp"

namespace menagerie::app {

class App;

// The number of a bit in the stored settings, so it never changes. The lower goes first. A game
// takes any below kHintCount that is neither here nor another game's: `constexpr Hint kJump{11}`.
enum class Hint : uint8_t { Storage = 4, Inspector = 10 };
constexpr size_t kHintCount = 31;

class Hints {
  public:
    explicit Hints(App& app) : app_(app) {}

    void offer(Hint hint, std::string words);
    // The words for the device that the player used last. The mouse goes with the keys.
    void offer(Hint hint, const std::string& touch, const std::string& keys,
               const std::string& gamepad);
    // Says how to open the inspector, after `question`.
    void offer_inspector(const std::string& question);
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
    std::array<Offer, kHintCount> offers_;
    std::array<float, kHintCount> shown_seconds_{};
    size_t current_ = 0;
};

}  // namespace menagerie::app
