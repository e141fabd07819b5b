// What a game derives from to have a colour picture. One is made for each place where the game
// shows, and made again whenever time jumps, so it may keep whatever its animations need.
#pragma once

#include <span>

#include "app/happening.hpp"
#include "app/view/stage.hpp"

namespace menagerie::app {

using Happenings = std::span<const Happening>;

class View {
  public:
    virtual ~View() = default;
    // `happenings` are those since the last draw, the oldest first.
    virtual void draw(Stage& stage, const AnyWorld& world, Happenings happenings) = 0;
};

}  // namespace menagerie::app
