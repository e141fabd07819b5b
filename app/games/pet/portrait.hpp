// Eva as the album shows her: on the screen, and as a picture to show a friend.
#pragma once

#include "app/platform.hpp"
#include "core/pet/world.hpp"

namespace menagerie::app {

// `place` is a square.
void draw_portrait(Rect place, const pet::World& eva);
void draw_silhouette(Rect place, const pet::World& eva);

Bitmap portrait_picture(Platform& platform, const pet::World& eva, std::string_view name,
                        std::string_view caption, std::string_view date);

}  // namespace menagerie::app
