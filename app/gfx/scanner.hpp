// Paints a parsed SVG. NanoSVG turns its shapes into edges, and this fills them. It gives the same
// picture as nsvgRasterize(), but sooner: that visits every row for every shape, and blends every
// pixel.
#pragma once

#include "app/gfx/raster.hpp"

struct NSVGimage;

namespace menagerie::app {

// The part of the image, enlarged by `scale`, that has its top left corner at `corner`.
Bitmap scan(const NSVGimage& image, float scale, Vec2 corner, int width, int height);

}  // namespace menagerie::app
