#include "core/arena/course.hpp"

namespace menagerie {
namespace {

// `share` is the stride for each pixel of the way, in 256ths.
uint8_t stride_between(uint8_t from, uint8_t to, uint16_t share) {
    const uint8_t gap = from < to ? to - from : from - to;
    const uint8_t stride = pixel_of(static_cast<uint16_t>(gap * share));
    return from < to ? kNoStride + stride : kNoStride - stride;
}

}  // namespace

MENAGERIE_ONE_COPY Course course_between(const Point& from, const Point& to, uint8_t speed) {
    const uint8_t length = distance(from, to);
    if (length == 0) return {static_cast<uint8_t>(kNoStride + speed), kNoStride};
    const uint16_t share = pixels(speed) / length;
    return {stride_between(pixel_of(from.x), pixel_of(to.x), share),
            stride_between(pixel_of(from.y), pixel_of(to.y), share)};
}

MENAGERIE_ONE_COPY bool follow(Point& at, Course course, uint8_t width_pixels) {
    // A coordinate below 0 wraps round, and so lies beyond the far edge.
    const auto x = static_cast<uint16_t>(at.x + course.across - kNoStride);
    const auto y = static_cast<uint16_t>(at.y + course.down - kNoStride);
    if (x > pixels(width_pixels) || y > pixels(kFieldHeightPixels)) return false;
    at.x = x;
    at.y = y;
    return true;
}

}  // namespace menagerie
