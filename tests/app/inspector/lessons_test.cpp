// Each lesson must show what its explanation says.
#include "app/inspector/lessons.hpp"

#include <doctest/doctest.h>

#include <filesystem>

#include "app/catalog/words.hpp"
#include "app/inspector/readings.hpp"
#include "app/recording/replay.hpp"
#include "tests/support/files.hpp"

namespace menagerie::app::inspector {
namespace {

const std::string kFolder = MENAGERIE_SOURCE_DIR "/public/lessons/";

class Scene {
  public:
    explicit Scene(const std::string& file) {
        const host::Result<Lesson> lesson = parse_lesson(test::read_file(kFolder + file));
        REQUIRE_MESSAGE(lesson, lesson.error());
        recording_ = lesson->recording;
        host::Replay replay(recording_);
        host::Listener listener([&](Event event) {
            if (!host::is_traced(event)) return;
            log_.emplace_back(replay.tick(),
                              host::describe(recording_.game(), event, &replay.world()));
        });
        replay.play_to(recording_.end, listener);
    }

    // The tick of the next line of the log that begins so.
    uint64_t then(const std::string& beginning) {
        while (next_ < log_.size() && !log_[next_].second.starts_with(beginning)) ++next_;
        REQUIRE_MESSAGE(next_ < log_.size(), "the scene never shows " << beginning);
        return log_[next_++].first;
    }

    AnyWorld world_at(uint64_t tick) const { return last_world(cut_at(recording_, tick)); }

  private:
    host::Recording recording_;
    std::vector<std::pair<uint64_t, std::string>> log_;
    size_t next_ = 0;
};

TEST_CASE("the menu holds every file of public/lessons, and each is a sound lesson") {
    size_t files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(kFolder)) {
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

TEST_CASE("lesson: a monster interrupts a meal, which begins again") {
    Scene scene("1-interrupted-meal.rec");
    scene.then("Owner: Move → Feed");
    const uint64_t interrupted = scene.then("Owner: Feed → StandBy");
    CHECK(scene.world_at(interrupted).dragon.dragon.hunger > dragon::kHungryAbove);
    const uint64_t again = scene.then("Owner: StandBy → Feed");
    CHECK(scene.then("Dragon: Hungry → Move") - again >= dragon::kMealTicks);
}

TEST_CASE("lesson: the dragon protects from MonsterSeen until AllClear") {
    Scene scene("2-messages.rec");
    const uint64_t seen = scene.then("Owner → Dragon: MonsterSeen");
    CHECK(scene.then("Dragon: Move → Protect") - seen <= 2);
    const uint64_t clear = scene.then("Owner → Dragon: AllClear");
    CHECK(scene.then("Dragon: Protect → Move") - clear <= 2);
}

TEST_CASE("lesson: Heal wins while the row to StandBy holds too") {
    Scene scene("3-healing-first.rec");
    const AnyWorld world = scene.world_at(scene.then("Owner: StandBy → Heal"));
    std::string verdicts;
    for (const Way& way : ways_of(world, host::catalog(world.game).machines[dragon::kOwner])) {
        if (way.verdict == Verdict::Wins) verdicts += "wins " + way.target;
        if (way.verdict == Verdict::Outranked) verdicts += ", over " + way.target;
    }
    CHECK(verdicts.starts_with("wins → Heal, over → StandBy"));
}

TEST_CASE("lesson: a ghost that is shot gives up at the healing area") {
    Scene scene("4-ghost-gives-up.rec");
    scene.then("Ghost0: Wander → Chase, the bullet hit it");
    scene.then("Ghost0: Chase → Wander, the pirate is in the healing area");
}

TEST_CASE("lesson: healing begins only below 50 and goes on to 100") {
    Scene scene("5-healing-has-memory.rec");
    const pirate::World waiting = scene.world_at(2000).pirate;
    CHECK(pirate::in_healing_area(waiting));
    CHECK(waiting.pirate.health == 60);
    CHECK(scene.then("Protector: Idle → Heal") > 2000);
    scene.then("Protector: Heal → Idle, health 100");
}

TEST_CASE("lesson: a spank corrects a Naughty Eva and angers a Content one") {
    Scene scene("6-unfair-spank.rec");
    scene.then("Mood: Naughty → Content, spanks");
    scene.then("Mood: Content → Angry, she was spanked");
}

TEST_CASE("lesson: starving turns her Sad or Angry in the same tick") {
    Scene scene("7-machines-side-by-side.rec");
    const uint64_t starving = scene.then("Hunger: Hungry → Starving");
    CHECK(scene.then("Mood: Content → ") == starving);
    const pet::Mood mood = scene.world_at(starving).pet.mood;
    CHECK((mood == pet::Mood::Sad || mood == pet::Mood::Angry));
}

}  // namespace
}  // namespace menagerie::app::inspector
