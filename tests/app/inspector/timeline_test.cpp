#include "app/recording/timeline.hpp"

#include <doctest/doctest.h>

#include "app/catalog/words.hpp"
#include "app/recording/random_recording.hpp"
#include "tests/app/inspector/long_game.hpp"

namespace menagerie::host {
namespace {

void read_all(Timeline& timeline) {
    while (!timeline.read_on()) {
    }
}

uint8_t state_in_lane(const Timeline& timeline, uint8_t machine, uint64_t tick) {
    uint8_t state = 0;
    for (const Timeline::Run& run : timeline.lane(machine)) {
        if (run.tick <= tick) state = run.state;
    }
    return state;
}

// Holds a timeline against plain playing from the start. It seeks backwards, which needs snapshots.
void check_against_replay(Timeline& timeline, const Recording& recording) {
    struct Sample {
        uint64_t tick;
        AnyWorld world;
        size_t entries;
    };
    const auto line = [&](uint64_t tick, Event event, const AnyWorld& world) {
        return std::to_string(tick) + describe(recording.game(), event, &world);
    };
    Replay replay(recording);
    std::vector<std::string> trace;
    Listener listener([&](Event event) {
        if (is_traced(event)) trace.push_back(line(replay.tick(), event, replay.world()));
    });
    std::vector<Sample> samples;
    for (const uint64_t tick : {uint64_t{0}, uint64_t{2047}, uint64_t{2048}, recording.end / 2,
                                recording.end - 1, recording.end}) {
        replay.play_to(tick, listener);
        samples.insert(samples.begin(), {tick, replay.world(), trace.size()});
    }
    read_all(timeline);
    for (const Sample& sample : samples) {
        CAPTURE(sample.tick);
        CHECK(fingerprint(timeline.world_at(sample.tick)) == fingerprint(sample.world));
        for (uint8_t machine = 0; machine < machine_count(recording.game()); ++machine) {
            CHECK(state_in_lane(timeline, machine, sample.tick) ==
                  read_field(sample.world, machine));
        }
        const auto& log = timeline.log_at(sample.tick);
        REQUIRE(log.size() == std::min(sample.entries, Timeline::kMaxLogEntries));
        size_t index = sample.entries - log.size();
        for (const auto& entry : log) {
            CHECK(line(entry.tick, entry.event, entry.world) == trace[index++]);
        }
    }
}

TEST_CASE("seeking gives the world, the lanes and the log that playing from the start gives") {
    for (const GameId game : games()) {
        for (uint32_t seed = 1; seed <= 4; ++seed) {
            const Recording recording = random_recording(game, Style::Deep, seed, 60'000);
            Timeline timeline(recording);
            check_against_replay(timeline, recording);
        }
    }
}

TEST_CASE("a timeline follows a recording that grows, edits at the present tick included") {
    const uint8_t health = catalog(GameId::Dragon).find_field("dragon.health").value_or(0);
    Recorder recorder(recording_from(Setup{GameId::Dragon, 3}));
    Timeline timeline(recorder.recording());
    const auto follow = [&] {
        timeline.extend(recorder.recording());
        read_all(timeline);
        timeline.log_at(kLastTick);
    };
    for (uint32_t round = 0; round < 20; ++round) {
        recorder.set(health, 60 + round);
        follow();
        recorder.played({bit_of(Button::Left), Action::None}, 1024);
        follow();
    }
    check_against_replay(timeline, recorder.recording());
}

TEST_CASE("playing on differently keeps the shared past and forgets the rest") {
    const Recording first = random_recording(GameId::Pirate, Style::Deep, 5, 60'000);
    Timeline timeline(first);
    for (const uint64_t fork : {40'000, 4096, 0}) {
        read_all(timeline);
        Recorder recorder(cut_at(first, fork));
        recorder.played({bit_of(Button::Fire), Action::None}, 30'000);
        timeline.replace(recorder.recording());
        CHECK(timeline.ticks_read() + 4096 > fork);
        check_against_replay(timeline, recorder.recording());
    }
    const Recording another = random_recording(GameId::Pet, Style::Deep, 6, 60'000);
    timeline.replace(another);
    check_against_replay(timeline, another);
}

TEST_CASE("memory stays under a megabyte and a quarter through three busy hours") {
    const Recording recording = test::long_game(3 * test::kHourTicks);
    Timeline timeline(recording);
    size_t most_bytes = 0;
    while (!timeline.read_on()) most_bytes = std::max(most_bytes, timeline.bytes_used());
    CHECK(most_bytes < 1'250'000);

    const AnyWorld last = last_world(recording);
    REQUIRE_FALSE(is_finished(last));
    CHECK(fingerprint(timeline.world_at(recording.end)) == fingerprint(last));
    const uint64_t early = test::kHourTicks / 10 + 1;
    CHECK(fingerprint(timeline.world_at(early)) ==
          fingerprint(last_world(cut_at(recording, early))));
    for (uint8_t machine = 0; machine < machine_count(last.game); ++machine) {
        CHECK(timeline.lane(machine).size() <= Timeline::kMaxRuns);
        CHECK(timeline.lane(machine).front().tick == 0);
        CHECK(timeline.lane(machine).back().state == read_field(last, machine));
    }
}

TEST_CASE("the longest recording there can be is read in bounded memory") {
    Recording recording = recording_from(Setup{GameId::Pet, 1});
    recording.end = kLastTick;
    Timeline timeline(recording);
    read_all(timeline);
    CHECK(timeline.bytes_used() < 1'250'000);
    CHECK(fingerprint(timeline.world_at(kLastTick)) == fingerprint(last_world(recording)));
    CHECK_FALSE(timeline.log_at(kLastTick).empty());
}

}  // namespace
}  // namespace menagerie::host
