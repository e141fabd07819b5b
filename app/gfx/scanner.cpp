#include "app/gfx/scanner.hpp"

// NanoSVG keeps its edges and gradients private to its implementation, so that is compiled here.
#define NANOSVGRAST_IMPLEMENTATION
#include <nanosvgrast.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <utility>

namespace menagerie::app {
namespace {

// Each row of pixels is sampled along this many lines. Places on a line are in fixed point.
constexpr int kLinesPerRow = NSVG__SUBSAMPLES;
constexpr int kUnitsPerPixel = NSVG__FIX;
constexpr int kFull = 255;
constexpr int kCoverPerLine = kFull / kLinesPerRow;
constexpr Colour kOpaque = rgb(0);

// All four channels times `share` / 255, two at a time.
Colour scaled(Colour colour, uint32_t share) {
    constexpr uint32_t kEveryOther = 0x00ff00ff;
    const auto scaled_pair = [share](uint32_t pair) {
        const uint32_t product = (pair & kEveryOther) * share + 0x00010001;
        return (product + (product >> 8 & kEveryOther)) >> 8 & kEveryOther;
    };
    return scaled_pair(colour) | scaled_pair(colour >> 8) << 8;
}

// Paints premultiplied pixels, which the shape covers by `cover` / 255.
void blend(Colour* pixel, const Colour* end, Colour colour, int cover) {
    const auto alpha = static_cast<uint32_t>(nsvg__div255(cover * static_cast<int>(colour >> 24)));
    if (alpha == kFull) {
        for (; pixel != end; ++pixel) *pixel = colour;
    } else if (alpha != 0) {
        const Colour over = scaled(colour | kOpaque, alpha);
        for (; pixel != end; ++pixel) *pixel = over + scaled(*pixel, kFull - alpha);
    }
}

class Scanner {
  public:
    Scanner(Bitmap& bitmap, float scale, Vec2 corner)
        : bitmap_(bitmap),
          scale_(scale),
          corner_(corner),
          lines_(static_cast<size_t>(bitmap.height) * kLinesPerRow),
          cover_steps_(bitmap.width + 2) {}

    void fill(std::span<const NSVGedge> edges, NSVGpaint& paint, float opacity, bool is_even_odd) {
        first_line_ = static_cast<int>(lines_.size());
        end_line_ = 0;
        links_.resize(1);
        for (const NSVGedge& edge : edges) add_crossings(edge);
        if (first_line_ >= end_line_) return;
        nsvg__initPaint(&paint_, &paint, opacity);
        for (int y = first_line_ / kLinesPerRow; y * kLinesPerRow < end_line_; ++y) {
            left_ = bitmap_.width;
            right_ = 0;
            for (int line = 0; line < kLinesPerRow; ++line)
                cover_line(std::exchange(lines_[y * kLinesPerRow + line], 0), is_even_odd);
            paint_row(y);
        }
    }

  private:
    // Where an edge crosses a line, in a list that runs from left to right and ends with index 0.
    struct Link {
        int x;
        int winding;
        int next;
    };

    void add_crossings(const NSVGedge& edge) {
        const float top = (edge.y0 - corner_.y) * kLinesPerRow;
        const float bottom = (edge.y1 - corner_.y) * kLinesPerRow;
        const int first = std::max(static_cast<int>(std::ceil(top - 0.5F)), 0);
        const int end =
            std::min(static_cast<int>(std::ceil(bottom - 0.5F)), static_cast<int>(lines_.size()));
        if (first >= end) return;
        first_line_ = std::min(first_line_, first);
        end_line_ = std::max(end_line_, end);
        const float slope = (edge.x1 - edge.x0) / (bottom - top);
        const auto width = static_cast<float>(bitmap_.width);
        for (int line = first; line < end; ++line) {
            const float x = edge.x0 - corner_.x + slope * (static_cast<float>(line) + 0.5F - top);
            const auto units = static_cast<int>(std::clamp(x, 0.F, width) * kUnitsPerPixel);
            links_.push_back({units, edge.dir, 0});
            int* place = &lines_[line];
            while (*place != 0 && links_[*place].x < units) place = &links_[*place].next;
            links_.back().next = std::exchange(*place, static_cast<int>(links_.size()) - 1);
        }
    }

    void cover_line(int first_link, bool is_even_odd) {
        int winding = 0;
        int from = 0;
        for (int index = first_link; index != 0; index = links_[index].next) {
            const Link& link = links_[index];
            if (winding == 0) from = link.x;
            winding = is_even_odd ? 1 - winding : winding + link.winding;
            if (winding != 0 || link.x == from) continue;
            step_cover(from, kCoverPerLine);
            step_cover(link.x, -kCoverPerLine);
        }
    }

    // Changes the cover of all that lies to the right of a place.
    void step_cover(int units, int change) {
        const int x = units / kUnitsPerPixel;
        const int beyond = change * (units % kUnitsPerPixel) / kUnitsPerPixel;
        cover_steps_[x] += change - beyond;
        cover_steps_[x + 1] += beyond;
        left_ = std::min(left_, x);
        right_ = std::max(right_, x + 2);
    }

    void paint_row(int y) {
        int cover = 0;
        for (int x = left_; x < right_;) {
            const int from = x;
            cover += std::exchange(cover_steps_[x++], 0);
            while (x < right_ && cover_steps_[x] == 0) ++x;
            if (cover > 0) paint_run(y, from, std::min(x, bitmap_.width), cover);
        }
    }

    void paint_run(int y, int from, int to, int cover) {
        Colour* row = &bitmap_.pixels[static_cast<size_t>(y) * bitmap_.width];
        if (paint_.type == NSVG_PAINT_COLOR)
            return blend(row + from, row + to, paint_.colors[0], cover);
        const float* matrix = paint_.xform;
        const Vec2 at = (Vec2(from, y) + corner_) / scale_;
        float u = at.x * matrix[0] + at.y * matrix[2] + matrix[4];
        float v = at.x * matrix[1] + at.y * matrix[3] + matrix[5];
        const Vec2 step = Vec2{matrix[0], matrix[1]} / scale_;
        const bool is_radial = paint_.type == NSVG_PAINT_RADIAL_GRADIENT;
        // An upright gradient has one colour for the whole run.
        const int length = is_radial || step.y != 0 ? 1 : to - from;
        for (int x = from; x < to; x += length, u += step.x, v += step.y) {
            const float along = is_radial ? std::sqrt(u * u + v * v) : v;
            const auto stop = static_cast<int>(std::clamp(along, 0.F, 1.F) * kFull);
            blend(row + x, row + x + length, paint_.colors[stop], cover);
        }
    }

    Bitmap& bitmap_;
    float scale_;
    Vec2 corner_;
    NSVGcachedPaint paint_{};
    std::vector<Link> links_;
    std::vector<int> lines_;  // the first link of each
    int first_line_ = 0;      // of those that the shape crosses
    int end_line_ = 0;
    std::vector<int> cover_steps_;  // each pixel's cover, less that of the pixel to its left
    int left_ = 0;                  // of the steps that are not zero
    int right_ = 0;
};

bool reaches(const NSVGshape& shape, Rect wanted) {
    const Rect reach = wanted.inset(-2 * shape.strokeWidth - 2);
    const float* bounds = shape.bounds;
    return bounds[0] < reach.max.x && bounds[2] > reach.min.x && bounds[1] < reach.max.y &&
           bounds[3] > reach.min.y;
}

}  // namespace

Bitmap scan(const NSVGimage& image, float scale, Vec2 corner, int width, int height) {
    constexpr float kThinnestStrokePixels = 0.01F;
    static const std::unique_ptr<NSVGrasterizer, void (*)(NSVGrasterizer*)> kFlattener(
        nsvgCreateRasterizer(), nsvgDeleteRasterizer);
    Bitmap bitmap{width, height, std::vector<Colour>(static_cast<size_t>(width) * height)};
    Scanner scanner(bitmap, scale, corner);
    const Rect wanted = Rect::sized(corner / scale, Vec2(width, height) / scale);
    for (NSVGshape* shape = image.shapes; shape != nullptr; shape = shape->next) {
        if ((shape->flags & NSVG_FLAGS_VISIBLE) == 0 || !reaches(*shape, wanted)) continue;
        const auto edges = [&](auto flatten) {
            kFlattener->nedges = 0;
            flatten(kFlattener.get(), shape, scale);
            return std::span<const NSVGedge>(kFlattener->edges, kFlattener->nedges);
        };
        if (shape->fill.type != NSVG_PAINT_NONE) {
            scanner.fill(edges(nsvg__flattenShape), shape->fill, shape->opacity,
                         shape->fillRule == NSVG_FILLRULE_EVENODD);
        }
        if (shape->stroke.type != NSVG_PAINT_NONE &&
            shape->strokeWidth * scale > kThinnestStrokePixels) {
            scanner.fill(edges(nsvg__flattenShapeStroke), shape->stroke, shape->opacity, false);
        }
    }
    const auto is_opaque = [](Colour pixel) { return pixel >= kOpaque; };
    if (!std::all_of(bitmap.pixels.begin(), bitmap.pixels.end(), is_opaque)) {
        nsvg__unpremultiplyAlpha(reinterpret_cast<unsigned char*>(bitmap.pixels.data()), width,
                                 height, width * static_cast<int>(sizeof(Colour)));
    }
    return bitmap;
}

}  // namespace menagerie::app
