// Paints a parsed SVG. NanoSVG turns its shapes into edges, and this fills them. The picture is the
// one that nsvgRasterize() gives, but that visits every row for every shape and blends every pixel,
// which was most of the wait for the first frame.
#pragma once

#include "app/gfx/raster.hpp"

struct NSVGimage;

namespace menagerie::app {

// The part of the image, enlarged by `scale`, that has its top left corner at `corner`.
Bitmap scan(const NSVGimage& image, float scale, Vec2 corner, int width, int height);

}  // namespace menagerie::app
