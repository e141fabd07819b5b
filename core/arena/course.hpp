// A straight run at any angle, for a charge whose line is shown before it begins.
#pragma once

#include "core/base/geometry.hpp"

namespace menagerie {

// One stride along each axis, in 256ths of a pixel, counted from kNoStride.
struct Course {
    uint8_t across;
    uint8_t down;
};
constexpr uint8_t kNoStride = 128;

// `speed` is below kNoStride. From a point to itself, the course is to the right.
Course course_between(const Point& from, const Point& to, uint8_t speed);

// Takes one stride. Returns false, and stays, if that would leave the field.
bool follow(Point& at, Course course, uint8_t width_pixels);

// What is left of a run, for a picture of its line.
struct RunAhead {
    Course course;
    uint8_t strides;
};

// Where a run ends that has so many ticks left, at one stride in each turn. It is slow: for hosts.
inline Point end_of_run(Point at, Course course, uint16_t ticks, uint8_t width_pixels) {
    for (uint16_t left = ticks / kTurns; left != 0 && follow(at, course, width_pixels); --left) {
    }
    return at;
}

}  // namespace menagerie
