#include <doctest/doctest.h>
#include <cmath>

#include "app/storage/wall_clock.hpp"

namespace menagerie::app {
namespace {

TEST_CASE("no reading of the wall clock makes time negative or endless") {
    CHECK(time_between(5000, 4000) == 0);
    CHECK(time_between(4000, 5000) == 1000);
    CHECK(whole_ms(-1e12) == 0);
    CHECK(whole_ms(std::nan("")) == 0);
    CHECK(whole_ms(1e300) == host::kLastTick);
}

}  // namespace
}  // namespace menagerie::app
