#include "app/inspector/findings.hpp"

#include <doctest/doctest.h>

#include "app/catalog/words.hpp"
#include "app/recording/expectations.hpp"
#include "app/transport.hpp"

namespace menagerie::app::inspector {
namespace {

// The first of `lines` is line 4.
host::Recording pirate_with(const std::string& lines) {
    const auto recording = host::parse_recording("menagerie 1\ngame pirate\nseed 1\n" + lines);
    REQUIRE_MESSAGE(recording, recording.error());
    return *recording;
}

struct Viewer {
    void open(const host::Recording& recording) {
        transport.watch(recording);
        catch_up();
    }
    void catch_up() {
        do {
            transport.update();
        } while (transport.is_reading() || transport.wanted_tick());
    }
    uint64_t tick() { return transport.own()->tick(); }

    // Each finding behind a sign for its kind.
    std::string said_at(uint64_t wanted) {
        transport.seek(wanted);
        catch_up();
        std::string said;
        for (const Finding& finding : findings_at(transport.timeline(), tick()))
            said += "+-?"[static_cast<size_t>(finding.kind)] + finding.words;
        return said;
    }

    PastGames past;
    Transport transport{past};
};

TEST_CASE_FIXTURE(Viewer, "a recording stops at its first expectation that fails") {
    open(pirate_with("5 expect kills = 0\n7000 expect kills = 3\n8000 expect kills = 4\n9000 end"));
    CHECK(tick() == 7000);
    CHECK(transport.own()->paused);
    CHECK(transport.take_stop().value_or(host::Expectation{}).line == 5);
    CHECK_FALSE(transport.take_stop());

    open(pirate_with("5 expect kills = 0\n9000 expect fingerprint = 00000000\n9000 end"));
    CHECK(tick() == 9000);
}

TEST_CASE_FIXTURE(Viewer, "if none fails, it stops at the last that is about a field") {
    open(with_fingerprint(pirate_with("5 expect kills = 0\n3000 expect kills = 0\n9000 end")));
    CHECK(tick() == 3000);
    open(pirate_with("0 set kills 2\n0 expect kills = 2\n0 end"));
    CHECK(transport.take_stop().value_or(host::Expectation{}).line == 5);
}

TEST_CASE_FIXTURE(Viewer, "one with only fingerprints plays, and one with nothing says nothing") {
    open(pirate_with("9000 expect fingerprint = 00000000\n9000 end"));
    CHECK((tick() == 0 && transport.is_running() && !transport.take_stop()));
    open(pirate_with("9000 end"));
    CHECK(said_at(9000) == "");
}

TEST_CASE_FIXTURE(Viewer, "a player who seeks before the checking is done stays there") {
    transport.watch(pirate_with("7000 expect kills = 3\n9000 end"));
    CHECK(said_at(20) == "?Line 4 is checked at tick 7000: kills = 3.");
    CHECK(tick() == 20);
}

TEST_CASE_FIXTURE(Viewer, "the end says whether it is as it was saved, in each file in turn") {
    const std::string same = host::fingerprint_text(last_world(pirate_with("9000 end")));
    for (int round = 0; round < 2; ++round) {
        open(pirate_with("9000 expect fingerprint = " + same + "\n9000 end"));
        CHECK(said_at(8999) == "");
        CHECK(said_at(9000) == "+It ends as it did when it was saved.");
        open(pirate_with("9000 expect fingerprint = 0000abcd\n9000 end"));
        CHECK(said_at(9000) ==
              "-It does not end as it did when it was saved. Line 4 expected fingerprint = "
              "0000abcd, but it is " +
                  same + '.');
    }
}

TEST_CASE_FIXTURE(Viewer, "a failure is told from its tick on, with the value that it found") {
    open(pirate_with(
        "5 expect kills = 0\n10 expect kills > 0\n10 set kills 1\n5000 expect bullet.state = "
        "Flying\n9000 end"));
    const std::string first =
        "-Line 5 fails at tick 10: expected kills > 0, but it is 0. In all, 2 lines fail.";
    CHECK(said_at(5) == "+Line 4 holds at tick 5: kills = 0.");
    CHECK(said_at(9) == "?Line 5 is checked at tick 10: kills > 0.");
    CHECK(said_at(10) == first);
    CHECK(said_at(5000).starts_with(
        "-Line 7 fails at tick 5000: expected bullet.state = Flying, but it is Ready."));
    CHECK(said_at(9000) == first);

    transport.seek(6000);
    transport.take_over();
    CHECK(said_at(5000) == "");
}

TEST_CASE("a tick's transitions begin with the chosen machine's") {
    host::Timeline timeline(pirate_with("0 set kills 20\n0 press left\n0 tap fire\n5 end"));
    const std::string words = transitions_text(timeline.log_at(1), 1, pirate::kProtector);
    CHECK(words.starts_with("Protector: Idle → OpenDoor"));
    CHECK(words.ends_with("The Log has 2 more."));
    CHECK(transitions_text(timeline.log_at(5), 5, 0) == "No transition in this tick.");
}

TEST_CASE("a field belongs to the machine that owns it, or that it is named after") {
    const auto machine_of = [](GameId game, std::string_view name) {
        const host::Catalog& catalog = host::catalog(game);
        const auto machine = machine_of_field(first_world(host::recording_from(Setup{game, 1})),
                                              catalog.find_field(name).value_or(0));
        return machine ? catalog.machines[*machine].name : "none";
    };
    CHECK(machine_of(GameId::Pirate, "ghost2.health") == "ghost2");
    CHECK(machine_of(GameId::Pirate, "kills") == "none");
    CHECK(machine_of(GameId::Pet, "toilet.state") == "toilet");
    CHECK(machine_of(GameId::Pet, "time_to_starve") == "hunger");
    CHECK(machine_of(GameId::Pet, "hunger_level") == "hunger");
}

}  // namespace
}  // namespace menagerie::app::inspector
