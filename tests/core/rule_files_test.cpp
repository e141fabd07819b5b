// Plays the recordings that are tests. `menagerie compare` checks the same on the other targets.
#include <doctest/doctest.h>

#include <filesystem>

#include "app/recording/expectations.hpp"
#include "tests/support/files.hpp"

namespace menagerie::test {
namespace {

void check_file(const std::string& path) {
    const auto recording = host::parse_recording(read_file(path));
    REQUIRE_MESSAGE(recording, path << ": " << recording.error());
    CHECK_MESSAGE(!recording->expectations.empty(), path << " expects nothing");
    for (const auto& [expectation, world] : host::unmet_expectations(*recording)) {
        ADD_FAIL_CHECK_AT(path.c_str(), static_cast<int>(expectation.line),
                          "expected " << host::expectation_text(world.game, expectation)
                                      << ", but it is " << host::actual_text(expectation, world));
    }
}

void check_folder(const std::string& folder) {
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".rec") continue;
        check_file(entry.path().string());
        ++files;
    }
    CHECK(files != 0);
}

TEST_CASE("every recording in tests/rules meets its expectations") {
    check_folder(MENAGERIE_SOURCE_DIR "/tests/rules");
}

TEST_CASE("every lesson shows what it claims") {
    check_folder(MENAGERIE_SOURCE_DIR "/public/lessons");
}

}  // namespace
}  // namespace menagerie::test
