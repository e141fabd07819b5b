// What each lesson claims is in its `expect` lines, which tests/core/rule_files_test.cpp checks.
#include "app/inspector/lessons.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>

#include "app/inspector/readings.hpp"
#include "app/recording/replay.hpp"
#include "tests/support/files.hpp"

namespace menagerie::app::inspector {
namespace {

std::string lessons_folder() { return MENAGERIE_SOURCE_DIR "/public/lessons/"; }

TEST_CASE("the menu holds every file of public/lessons, and each is a sound lesson") {
    size_t files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(lessons_folder())) {
        const host::Result<Lesson> file = parse_lesson(test::read_file(entry.path().string()));
        REQUIRE_MESSAGE(file, entry.path().string() << ": " << file.error());
        CHECK(std::any_of(lessons().begin(), lessons().end(), [&](const Lesson& built_in) {
            return built_in.title == file->title && built_in.explanation == file->explanation &&
                   to_text(built_in.recording) == to_text(file->recording);
        }));
        ++files;
    }
    CHECK(files == lessons().size());
}

TEST_CASE("a lesson's comments give its words and machine, and their lack is named") {
    const std::string game = "menagerie 1\ngame dragon\nseed 1\n0 end\n";
    const auto lesson = parse_lesson("# Title\r\n# One\r\n# two.\r\n# watch: owner\r\n" + game);
    REQUIRE(lesson);
    CHECK(lesson->title == "Title");
    CHECK(lesson->explanation == "One two.");
    CHECK(lesson->machine == dragon::kOwner);
    CHECK(parse_lesson(game).error().starts_with("a lesson opens with"));
    CHECK(parse_lesson("# A\n# B\n# watch: mood\n" + game).error().starts_with("\"# watch"));
    CHECK(parse_lesson("# A\n# B\nmenagerie 1\ngame chess\n").error().starts_with("line 4"));
}

TEST_CASE("a lesson's expectations are kept from the learner") {
    const auto lesson = parse_lesson(test::read_file(lessons_folder() + "6-unfair-spank.rec"));
    REQUIRE(lesson);
    CHECK(lesson->recording.expectations.empty());
}

// No field says which rows hold, so the file cannot expect this.
TEST_CASE("the panel shows Heal winning while the row to StandBy holds too") {
    const auto file =
        host::parse_recording(test::read_file(lessons_folder() + "3-healing-first.rec"));
    REQUIRE(file);
    const AnyWorld world = last_world(cut_at(*file, file->expectations.back().tick));
    std::string verdicts;
    for (const Way& way : ways_of(world, host::catalog(world.game).machines[dragon::kOwner])) {
        if (way.verdict == Verdict::Wins) verdicts += "wins " + way.target;
        if (way.verdict == Verdict::Outranked) verdicts += ", over " + way.target;
    }
    CHECK(verdicts.starts_with("wins → Heal, over → StandBy"));
}

}  // namespace
}  // namespace menagerie::app::inspector
