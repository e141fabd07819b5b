// The engine's versions, nesting and deadlines, on a game that is not one of ours.
#include <doctest/doctest.h>

#include "app/aiming/series.hpp"
#include "app/catalog/graph.hpp"
#include "app/catalog/words.hpp"
#include "app/recording/replay.hpp"
#include "tests/versions/second/core/lamp/game.hpp"

using namespace menagerie;

namespace {

GameId lamp_game() { return host::games().front(); }

host::Result<host::Recording> parsed(const std::string& lines) {
    return host::parse_recording("menagerie 1\ngame lamp\n" + lines);
}

AnyWorld played(const std::string& lines) {
    const auto recording = parsed(lines);
    REQUIRE_MESSAGE(recording, recording.error());
    return host::last_world(*recording);
}

const lamp::World& lamp_in(const AnyWorld& world) { return world_in<lamp::World>(world); }

uint8_t field_called(const char* name) {
    return host::catalog(lamp_game()).find_field(name).value();
}

std::vector<uint8_t> bytes_of(const AnyWorld& world) {
    std::vector<uint8_t> bytes(kMaxWorldBytes);
    bytes.resize(serialise(world, bytes.data()));
    return bytes;
}

bool is_valid(const std::vector<uint8_t>& bytes) {
    return is_valid_world(bytes.data(), bytes.size());
}

}  // namespace

TEST_CASE("an older world's bytes and JSON leave the additions out") {
    const AnyWorld first = played("seed 1\n0 end");
    const AnyWorld second = played("rules 2\nseed 1\n0 end");
    CHECK(rules_of(first) == 1);
    CHECK(rules_of(second) == 2);
    CHECK(bytes_of(first).size() == 30);
    CHECK(bytes_of(second).size() == 39);
    CHECK(host::world_json(0, first).find("moth") == std::string::npos);
    CHECK(host::world_json(0, second).find(R"("moth.state":"Hiding")") != std::string::npos);
    CHECK(host::machines_of(first).size() == 1);
    CHECK(host::actions_of(first).size() == 1);
}

TEST_CASE("in an older world the additions stand still, whatever it is given") {
    AnyWorld world = played("seed 1\n0 tap flip\n1 end");
    int events = 0;
    host::Listener count([&](Event) { ++events; });
    advance(world, {0, static_cast<Action>(lamp::Deed::Lower)}, to_ticks(15'000), count);
    CHECK_FALSE(set_field(world, field_called("wear"), 5, count));
    CHECK_FALSE(set_field(world, field_called("bulb.state"), index_of(lamp::Bulb::Dim), count));
    CHECK(events == 0);
    CHECK(lamp_in(world).bulb == lamp::Bulb::On);
}

TEST_CASE("bytes are no world if they have a later version's value, or name the wrong version") {
    const auto first = bytes_of(played("seed 1\n0 end"));
    const auto second = bytes_of(played("rules 2\nseed 1\ntint red\n0 end"));
    const auto with = [](std::vector<uint8_t> bytes, size_t at, uint8_t value) {
        bytes[at] = value;
        return bytes;
    };
    CHECK(is_valid(with(first, 2, index_of(lamp::Tint::Warm))));
    CHECK_FALSE(is_valid(with(first, 2, index_of(lamp::Tint::Red))));
    CHECK(is_valid(second));
    for (const uint8_t version : {0, 1, 3, 255}) CHECK_FALSE(is_valid(with(second, 1, version)));
}

TEST_CASE("a recording is told which version it needs") {
    CHECK(parsed("seed 1\n0 tap lower\n1 end").error() ==
          "line 4: 'lower' needs 'rules 2' in the header");
    CHECK(parsed("seed 1\n0 set wear 3\n1 end").error() ==
          "line 4: 'wear' needs 'rules 2' in the header");
    CHECK(parsed("shaded yes\nseed 1\n1 end").error() ==
          "line 3: 'shaded' needs 'rules 2' in the header");
    CHECK(parsed("tint red\nseed 1\n1 end").error() ==
          "line 3: unknown tint 'red'; expected white or warm");
    CHECK(parsed("rules 3\nseed 1\n1 end").failure().kind == host::FailureKind::Newer);
}

TEST_CASE("the version travels through a recording's text, a save and a code") {
    const std::string text =
        "menagerie 1\ngame lamp\nrules 2\nseed 7\ntint red\nshaded yes\n0 tap lower\n5 end\n";
    CHECK(host::to_text(*host::parse_recording(text)) == text);

    const host::Save save{host::last_world(*host::parse_recording(text)), "Lux"};
    const std::string code = host::to_code(save);
    CHECK(host::to_bytes(save)[2] == 2);
    CHECK(bytes_of(host::parse_code(code)->world) == bytes_of(save.world));
    CHECK(rules_of(played("world " + code + "\n0 end")) == 2);
    CHECK(parsed("rules 1\nworld " + code + "\n0 end").error() ==
          "line 3: the world on line 4 is one of 'rules 2'");
}

TEST_CASE("migrating keeps every field, adds the new ones, and runs the hand-written step once") {
    const AnyWorld before =
        played("seed 1\ntint warm\n0 tap flip\n9 tap flip\n20 tap flip\n2500 end");
    AnyWorld after = before;
    REQUIRE(migrate(after));
    for (uint8_t field = 0; field < field_called("wear"); ++field)
        CHECK(read_field(after, field) == read_field(before, field));
    CHECK(rules_of(after) == 2);
    CHECK(lamp_in(after).wear == 3);
    CHECK(lamp_in(after).moth == lamp::Moth::Hiding);
    CHECK(is_valid(bytes_of(after)));
    CHECK_FALSE(migrate(after));
    CHECK(lamp_in(after).wear == 3);
}

TEST_CASE("a recording that begins from an older save plays under its rules") {
    const std::string code = host::to_code(host::Save{played("seed 1\n0 tap flip\n1 end"), ""});
    CHECK(bytes_of(played("world " + code + "\n9999 end")) ==
          bytes_of(played("seed 1\n0 tap flip\n10000 end")));
}

TEST_CASE("a nested machine keeps its state outside its parent's states, and then goes on") {
    const std::string lit_briefly = "rules 2\nseed 1\n0 tap flip\n100 tap flip\n";
    const AnyWorld dark = played(lit_briefly + "60000 end");
    CHECK(lamp_in(dark).moth == lamp::Moth::Circling);
    CHECK(quiet_ticks(dark) > 1'000'000);
    // The moth steps first, so it notices in the tick after the bulb's.
    CHECK(lamp_in(played(lit_briefly + "60000 tap flip\n60001 end")).moth == lamp::Moth::Circling);
    CHECK(lamp_in(played(lit_briefly + "60000 tap flip\n60002 end")).moth == lamp::Moth::Hiding);
}

TEST_CASE("setting a state runs the exit action of the old one and on_enter of the new") {
    const AnyWorld world = played(
        "rules 2\nseed 1\n0 set moth.state Circling\n0 set moth_at 0\n0 set moth.state Hiding\n0 "
        "end");
    CHECK(lamp_in(world).landings == 1);
    CHECK(lamp_in(world).moth_at >= lamp::kMothSeconds);
}

TEST_CASE("skipping follows from the declared deadlines, and equals stepping") {
    host::Series series({lamp_game()}, 5, 3000);
    for (int count = 0; count < 12; ++count) {
        host::Recording recording = series.next();
        recording.lines.push_back({recording.end, host::Verb::Act, index_of(lamp::Deed::Flip), 0});
        recording.end += 40'000;
        const auto trace = [&](host::Pacing pacing) {
            host::Replay replay(recording);
            std::string lines;
            host::Listener note([&](Event event) {
                lines += host::event_json(lamp_game(), replay.tick(), event, &replay.world());
            });
            replay.play_to(recording.end, note, pacing);
            return lines + host::fingerprint_text(replay.world());
        };
        CHECK(trace(host::Pacing::Skip) == trace(host::Pacing::Step));
    }
}

TEST_CASE("diagrams show nesting, constants and the version of a row") {
    CHECK(host::to_dot(*host::find_machine("moth")).find("Runs only while bulb is On or Dim") !=
          std::string::npos);
    const std::string bulb = host::to_mermaid(*host::find_machine("bulb"));
    CHECK(bulb.find("after 20 s or more") != std::string::npos);
    CHECK(bulb.find("it was lowered (from rules 2)") != std::string::npos);
}

TEST_CASE("a game that the program lacks is no game at all") {
    AnyWorld world;
    start(world, {GameId::Pirate, 1});
    CHECK_FALSE(can_start({GameId::Pirate, 1}));
    CHECK(is_finished(world));
    CHECK_FALSE(is_valid(bytes_of(world)));
}
