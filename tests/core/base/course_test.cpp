#include "core/arena/course.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace menagerie::test {
namespace {

constexpr uint8_t kWidth = 104;

TEST_CASE("a course passes within two pixels of its goal, from anywhere to anywhere") {
    Random random{};
    seed_random(random, 1);
    const auto draw_place = [&] {
        const uint16_t x = pixels(3) + draw_coordinate(random, kWidth - 6);
        return Point{
            x, static_cast<uint16_t>(pixels(3) + draw_coordinate(random, kFieldHeightPixels - 6))};
    };
    for (int round = 0; round < 5000; ++round) {
        Point at = draw_place();
        const Point goal = draw_place();
        const Course course = course_between(at, goal, 96);
        uint8_t nearest = distance(at, goal);
        while (follow(at, course, kWidth)) nearest = std::min(nearest, distance(at, goal));
        REQUIRE(nearest <= 2);
    }
}

TEST_CASE("a run ends at the edge, and one with nowhere to go still goes somewhere") {
    const Point corner{0, 0};
    const Course course = course_between(corner, corner, 64);
    CHECK(end_of_run(corner, course, 160, kWidth).x == pixels(10));
    CHECK(end_of_run(corner, course, 60'000, kWidth).x == pixels(kWidth));
}

}  // namespace
}  // namespace menagerie::test
