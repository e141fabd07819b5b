// What holds for every world of every game: skipping, saving, ranges and coverage.
#include <cstring>
#include <set>

#include "app/aiming/series.hpp"
#include "app/catalog/coverage.hpp"
#include "app/recording/random_recording.hpp"
#include "app/recording/replay.hpp"
#include "core/base/crc.hpp"
#include "core/scene.hpp"
#include "tests/support/story.hpp"

namespace menagerie::test {
namespace {

using host::games;
using host::Style;

std::vector<uint8_t> bytes_of(const AnyWorld& world) {
    std::vector<uint8_t> bytes(kMaxWorldBytes);
    bytes.resize(serialise(world, bytes.data()));
    return bytes;
}

bool is_valid(const AnyWorld& world) {
    const auto bytes = bytes_of(world);
    return is_valid_world(bytes.data(), bytes.size());
}

Input random_input(Random& random) {
    const auto buttons = static_cast<uint8_t>(draw_below(random, 32));
    return {buttons, static_cast<Action>(draw_below(random, count_of<pet::Care>()))};
}

// The last world and every event with its tick, as one comparable value.
struct History final : Sink {
    explicit History(const AnyWorld& from) : world(from) {}
    void report(Event event) override {
        events.insert(events.end(), {to_count(basics_of(world).tick), event.source, event.what});
    }
    AnyWorld world;
    std::vector<uint64_t> events;
};

TEST_CASE("skipping equals stepping, over random worlds and spans") {
    Random random{};
    seed_random(random, 1);
    size_t events = 0;
    for (uint32_t round = 0; round < 1800; ++round) {
        const uint8_t rules = round < 900 ? 1 : 2;
        AnyWorld world = host::random_world(GameId::Pet, random, rules);
        if (round % 3 == 0) {  // one that arose in play
            world = host::last_world(
                host::random_recording(GameId::Pet, Style::Deep, round, 3000, rules));
        } else if (round % 3 == 1) {  // one with every deadline close
            world.pet.life = pet::Life::Awake;
            const auto fields = host::catalog(GameId::Pet).fields;
            for (size_t i = 0; i < fields.size(); ++i) {
                Sink quiet;
                const uint32_t soon = draw_below(random, 60);
                if (fields[i].kind == FieldKind::Deadline)
                    set_field(world, i, world.pet.clock + soon, quiet);
                if (fields[i].kind == FieldKind::MoodDeadline)
                    set_field(world, i, world.pet.mood_clock + soon, quiet);
            }
        }
        const Input input = random_input(random);
        const uint32_t span = 1 + draw_word(random) * (round % 20 == 0 ? 16 : 1);
        History skipped(world);
        History stepped(world);
        advance(skipped.world, input, to_ticks(span), skipped);
        step(stepped.world, input, stepped);
        for (uint32_t tick = 1; tick < span; ++tick) step(stepped.world, {}, stepped);
        REQUIRE(bytes_of(skipped.world) == bytes_of(stepped.world));
        REQUIRE(skipped.events == stepped.events);
        events += stepped.events.size() / 3;
    }
    CHECK(events > 5000);
}

TEST_CASE("a long time away gives the same world however it is cut up, to the last tick") {
    for (const GameId game : {GameId::Pet, GameId::Dragon}) {
        Story whole({game, 7, pet::Pace::Daily, false, newest_rules(game)});
        Story pieces = whole;
        whole.wait(host::kLastTick);
        for (int bit = 0; bit < 53; ++bit) pieces.wait(uint64_t{1} << bit);
        CHECK(whole.now() == host::kLastTick);
        CHECK(bytes_of(whole.world) == bytes_of(pieces.world));
    }
}

TEST_CASE("no clock wraps after 50 days") {
    Story eva({GameId::Pet, 1});
    eva.wait_seconds(50 * 86'400);
    CHECK(eva.world.pet.clock == 50 * 86'400);
    eva.tap(Action::Medicine);
    eva.wait_seconds(135);
    CHECK(eva.world.pet.hunger != pet::Hunger::Full);
}

TEST_CASE("every valid world steps to a valid world, within the events that a tick may have") {
    Random random{};
    seed_random(random, 2);
    for (const GameId game : games()) {
        for (int round = 0; round < 4000; ++round) {
            History history(host::random_world(game, random, 1 + round % newest_rules(game)));
            for (int tick = 0; tick < 12; ++tick) {
                history.events.clear();
                step(history.world, random_input(random), history);
                Scene scene{};
                build_scene(scene, history.world);
                if (is_valid(history.world) && history.events.size() / 3 <= kMaxEventsPerTick)
                    continue;
                FAIL(host::world_json(tick, history.world));
            }
        }
    }
}

TEST_CASE("Eva's one member that is no field means nothing between ticks") {
    Random random{};
    seed_random(random, 2);
    for (int round = 0; round < 2000; ++round) {
        History clear(host::random_world(GameId::Pet, random, 2));
        History marked = clear;
        marked.world.pet.has_drawn = true;
        CHECK(step(clear.world, {}, clear) == step(marked.world, {}, marked));
        CHECK(fingerprint(clear.world) == fingerprint(marked.world));
    }
}

TEST_CASE("the field list leaves nothing out: a reloaded world is the same in memory") {
    for (const GameId game : games()) {
        for (uint32_t seed = 0; seed < 12; ++seed) {
            const auto rules = static_cast<uint8_t>(1 + seed % newest_rules(game));
            const auto recording = host::random_recording(game, Style::Deep, seed, 30'000, rules);
            host::Replay replay(recording);
            Sink quiet;
            for (uint64_t tick = 0; tick < recording.end; tick += 37) {
                replay.play_to(tick, quiet);
                const auto bytes = bytes_of(replay.world());
                AnyWorld loaded;
                REQUIRE(deserialise(loaded, bytes.data(), bytes.size()));
                if (game == GameId::Pet) loaded.pet.has_drawn = replay.world().pet.has_drawn;
                for (size_t at = 0; at < sizeof loaded; ++at) {
                    if (reinterpret_cast<const char*>(&loaded)[at] !=
                        reinterpret_cast<const char*>(&replay.world())[at]) {
                        FAIL("byte ", at, " of the world is in no field");
                    }
                }
            }
        }
    }
}

TEST_CASE("saving and loading at every tick changes nothing that follows") {
    for (const GameId game : games()) {
        const auto recording =
            host::random_recording(game, Style::Deep, 5, 20'000, newest_rules(game));
        host::Script script(recording);
        AnyWorld world = host::first_world(recording);
        Sink quiet;
        while (script.tick() < recording.end) {
            script.apply_lines(
                [&](uint8_t field, uint32_t value) { set_field(world, field, value, quiet); });
            world = host::from_bytes(host::to_bytes({world, "Eva"}))->world;
            step(world, script.next_span(script.tick() + 1).input, quiet);
        }
        CHECK(bytes_of(world) == bytes_of(host::last_world(recording)));
    }
}

TEST_CASE("set refuses what is out of range, derived or unknown, and changes nothing") {
    for (const GameId game : games()) {
        Story story(host::newest_setup(game, 1));
        const auto before = bytes_of(story.world);
        const auto fields = host::catalog(game).fields;
        Sink quiet;
        for (size_t i = 0; i < fields.size(); ++i) {
            const Field& field = fields[i];
            if (field.size == 0) CHECK_FALSE(set_field(story.world, i, 0, quiet));
            if (field.most != kLongMax)
                CHECK_FALSE(set_field(story.world, i, field.most + 1, quiet));
            if (field.least != 0) CHECK_FALSE(set_field(story.world, i, field.least - 1, quiet));
        }
        CHECK(bytes_of(story.world) == before);
    }
}

TEST_CASE("the fingerprint is the CRC-32 of the fields, little-endian") {
    Story eva({GameId::Pet, 1});
    eva.set("clock", 0x01020304);
    const auto bytes = bytes_of(eva.world);
    CHECK(std::vector<uint8_t>(bytes.begin() + 10, bytes.begin() + 14) ==
          std::vector<uint8_t>{4, 3, 2, 1});
    CHECK(fingerprint(eva.world) == crc32(bytes.data(), bytes.size()));
}

TEST_CASE("every row of every table is taken") {
    host::Coverage coverage;
    host::Series series({host::games().begin(), host::games().end()}, 1, 20'000);
    for (size_t count = 0; count < host::games().size(); ++count) {
        const host::Recording recording = series.next();
        host::Listener note([&](Event event) { coverage.note(recording.game(), event); });
        host::Replay(recording).play_to(recording.end, note);
    }
    for (const std::string& row : coverage.missing()) FAIL_CHECK("never taken: ", row);
    CHECK(host::Coverage::row_count() > 90);
}

}  // namespace
}  // namespace menagerie::test
