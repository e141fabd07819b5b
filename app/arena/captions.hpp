// What floats by the characters of an action game: gauges, the names of their states, and speech.
#pragma once

#include <array>
#include <span>

#include "app/view/stage.hpp"

namespace menagerie::app {

struct Caption {
    uint8_t machine = 0;
    Rect body;  // in points
    bool is_hero = false;
    float gauge = -1;  // below 0 for none
    std::string state;
    Colour label = 0;  // 0 for none
    std::string_view says;
};

// A hero's words go above its head, or below its feet where they would lie on another hero. Any
// other label is left out there.
class Captions {
  public:
    // From the back to the front.
    void draw(const Stage& stage, std::span<const Caption> all);

  private:
    std::array<uint8_t, 256> last_spots_{};  // by machine, so that a label does not flit about
};

}  // namespace menagerie::app
