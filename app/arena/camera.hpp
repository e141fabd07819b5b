// The action games' camera. It shows the whole stage where there is room. Where the characters
// would be too small to read, or the background too small to fill the picture, it comes closer and
// follows.
#pragma once

#include <optional>

#include "app/view/stage.hpp"

namespace menagerie::app {

class Camera {
  public:
    // Sets the stage's scene. `subject` is the place to keep in view. It cuts to a new background.
    void aim(Stage& stage, std::string_view background, Vec2 subject);

  private:
    std::optional<Vec2> focus_;
    std::string background_;
};

}  // namespace menagerie::app
