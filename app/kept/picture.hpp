// A picture that is put together in memory, to be saved as a file. Places are in its pixels.
#pragma once

#include "app/platform.hpp"

namespace menagerie::app {

class Picture {
  public:
    Picture(int width, int height, Colour background);

    void fill(Rect rect, Colour colour);
    // Lays the art of this name, enlarged by `scale`, with its top left corner at `corner`. What
    // lies outside `within` is left out.
    void put(std::string_view name, Vec2 corner, float scale, Rect within);
    // One line in the middle of `place`, as tall as that if it is not then too wide.
    void write(Platform& platform, std::string_view words, Rect place, Colour colour);

    const Bitmap& bitmap() const { return bitmap_; }

  private:
    void lay(const Bitmap& layer, Vec2 corner);

    Bitmap bitmap_;
};

}  // namespace menagerie::app
