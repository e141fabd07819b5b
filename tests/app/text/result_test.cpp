#include <doctest/doctest.h>

#include "app/recording/pet_code.hpp"
#include "app/recording/recording.hpp"

namespace menagerie::host {
namespace {

TEST_CASE("a failure's text names its line only if it has one") {
    const Failure failure{"it is cut short: mend it", FailureKind::Damaged, 3};
    CHECK(Result<int>(failure).error() == "line 3: it is cut short: mend it");
    CHECK(failure.at(0).text() == "it is cut short: mend it");
    CHECK(Result<int>(7).error().empty());
}

TEST_CASE("a damaged code keeps its kind and cause on the line of the recording that holds it") {
    const Failure failure =
        parse_recording("menagerie 1\ngame pet\nworld EVA-9M0G2\n0 end\n").failure();
    CHECK(failure.kind == FailureKind::Damaged);
    CHECK(failure.line == 3);
    CHECK(failure.cause == damaged_save().cause);
}

}  // namespace
}  // namespace menagerie::host
