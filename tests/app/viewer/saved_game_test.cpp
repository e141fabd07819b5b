#include "app/viewer/saved_game.hpp"

#include <doctest/doctest.h>

#include "app/catalog/words.hpp"
#include "app/recording/expectations.hpp"
#include "app/transport.hpp"

namespace menagerie::app {
namespace {

// Checks that the file's only expectation is its fingerprint, which holds.
void check_saved(const host::Recording& recording, std::optional<uint32_t> last_fingerprint) {
    SavedGame saving(recording, last_fingerprint);
    std::optional<std::string> text;
    while (!text) text = saving.work();
    const auto saved = host::parse_recording(*text);
    REQUIRE_MESSAGE(saved, saved.error());
    CHECK(saved->lines == recording.lines);
    CHECK(saved->expectations.size() == 1);
    CHECK(unmet_expectations(*saved).empty());
    const std::string end = std::to_string(recording.end);
    CHECK(text->ends_with(end + " expect fingerprint = " +
                          host::fingerprint_text(last_world(recording)) + '\n' + end + " end\n"));
}

struct OpenedFile {
    OpenedFile() {
        transport.watch(*host::parse_recording(
            "menagerie 1\ngame pirate\nseed 1\n0 press left\n100 expect kills = 9\n"
            "5000 set kills 1\n5000 expect fingerprint = 00000000\n5000 end\n"));
        seek(0);
    }
    void seek(uint64_t tick) {
        transport.seek(tick);
        while (transport.wanted_tick()) transport.update();
    }
    void check_shown() { check_saved(session().whole(), session().last_fingerprint()); }
    Session& session() { return *transport.own(); }

    PastGames past;
    Transport transport{past};
};

TEST_CASE_FIXTURE(OpenedFile, "a file is saved with its true fingerprint, watched through or not") {
    CHECK_FALSE(session().last_fingerprint());
    check_shown();
    transport.step(5000);
    seek(300);
    CHECK(session().last_fingerprint());
    check_shown();
}

TEST_CASE_FIXTURE(OpenedFile, "a game that is rewound, edited and played on ends in its own") {
    seek(5000);
    seek(300);
    REQUIRE(transport.set_field(host::catalog(GameId::Pirate).find_field("kills").value_or(0), 4));
    check_shown();
    transport.step(9000);
    check_shown();
    seek(200);
    transport.stop_watching();

    REQUIRE(past.all().size() == 2);
    for (const PastGame& game : past.all()) {
        CHECK(game.last_fingerprint);
        check_saved(game.recording, game.last_fingerprint);
    }
}

TEST_CASE("a game whose end is known is not played again, and a long one gives way meanwhile") {
    host::Recording days = host::recording_from(Setup{GameId::Pirate, 1});
    days.end = host::kMaxSteppedTicks;
    CHECK(SavedGame(days, 0xABCD).work().value_or("").ends_with("= 0000abcd\n1000000000 end\n"));
    CHECK_FALSE(SavedGame(days, std::nullopt).work());
}

}  // namespace
}  // namespace menagerie::app
