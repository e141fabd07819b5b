// The paper panel beside a plain game's picture: its help, its machines and its latest news. Where
// room is short the help goes first, then the machines' names, then the news.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/gfx/shapes.hpp"
#include "app/session.hpp"

namespace menagerie::app {

class StatePanel {
  public:
    // Takes in the session's news. Call it once a frame, before the others.
    void follow(const Session& session, float seconds);
    // The height at which it shows everything.
    float full_height(const Session& session, float width) const;
    void draw(const Session& session, Rect place);
    // The machine whose state was last drawn under a point.
    std::optional<uint8_t> machine_at(Vec2 point) const;

  private:
    void draw_machines(const AnyWorld& world, Rect place);

    std::string message_;
    std::string transition_;
    std::vector<float> glows_;  // by machine: from 1, when it changes state, down to 0
    std::vector<std::pair<Rect, uint8_t>> targets_;
    uint32_t generation_ = 0;
    uint64_t seen_ = 0;
};

}  // namespace menagerie::app
