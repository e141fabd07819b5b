#include "app/recording/expectations.hpp"

#include <doctest/doctest.h>

#include "app/catalog/words.hpp"
#include "app/recording/replay.hpp"

namespace menagerie::host {
namespace {

// Three lines.
std::string pirate_header() { return "menagerie 1\ngame pirate\nseed 42\n"; }

Recording with_lines(const std::string& lines) {
    auto recording = parse_recording(pirate_header() + lines);
    REQUIRE_MESSAGE(recording, recording.error());
    return *recording;
}

bool is_met(const std::string& claim) {
    return unmet_expectations(with_lines("0 set pirate.health 40\n0 expect " + claim + "\n0 end"))
        .empty();
}

TEST_CASE("each sign compares the field with the value") {
    const std::pair<const char*, const char*> signs[] = {
        {"=", "nyn"}, {"!=", "yny"}, {"<", "nny"}, {"<=", "nyy"}, {">", "ynn"}, {">=", "yyn"}};
    for (const auto& [sign, answers] : signs) {
        std::string found;
        for (const char* value : {" 39", " 40", " 41"})
            found += is_met(std::string("pirate.health ") + sign + value) ? 'y' : 'n';
        CHECK(found == answers);
    }
}

TEST_CASE("an expectation takes states, flags, derived fields and numbers beyond the range") {
    CHECK(is_met("bullet.state = Ready"));
    CHECK_FALSE(is_met("bullet.state != Ready"));
    CHECK(is_met("ghost0.hit = no"));
    CHECK(is_met("pirate.in_healing_area = false"));
    CHECK_FALSE(is_met("pirate.in_healing_area = true"));
    CHECK(is_met("pirate.health < 1000"));
    CHECK_FALSE(is_met("pirate.health = 296"));
}

TEST_CASE("an expectation may be typed in any case, with == and without spaces") {
    for (const char* claim : {"PIRATE.Health==40", "pirate.health>= 40", "pirate.health\t<41 # ok"})
        CHECK_MESSAGE(is_met(claim), claim);
}

TEST_CASE("expectations see the lines before them, and keep their places when written") {
    const std::string lines =
        "0 expect pirate.health = 100\n0 set pirate.health 9\n0 expect pirate.health = 9\n"
        "0 set pirate.health 8\n0 tap fire\n1 expect bullet.state = Flying\n"
        "7 set pirate.health 7\n7 expect pirate.health = 8\n7 end\n";
    const Recording recording = with_lines(lines);
    CHECK(to_text(recording) == pirate_header() + lines);
    const std::vector<Unmet> unmet = unmet_expectations(recording);
    REQUIRE(unmet.size() == 1);
    CHECK(unmet[0].expectation.line == 11);
    CHECK(actual_text(unmet[0].expectation, unmet[0].world) == "7");
    CHECK(cut_at(recording, 7).expectations.size() == 3);
}

TEST_CASE("an expectation changes nothing, even inside a tap or a held key") {
    const Recording plain = with_lines("0 press left\n5 tap fire\n90 end");
    const Recording watched = with_lines(
        "0 press left\n5 tap fire\n5 expect kills = 0\n6 expect kills = 0\n50 expect kills = 0\n"
        "90 end");
    CHECK(fingerprint(last_world(watched)) == fingerprint(last_world(plain)));
}

TEST_CASE("a recording is sealed with one fingerprint, which notices an edit") {
    const Recording sealed =
        with_fingerprint(with_fingerprint(with_lines("0 press left\n90 set kills 3\n90 end")));
    const std::string digits = fingerprint_text(last_world(sealed));
    CHECK(to_text(sealed) == pirate_header() +
                                 "0 press left\n90 set kills 3\n90 expect fingerprint = " + digits +
                                 "\n90 end\n");
    Recording read = *parse_recording(to_text(sealed));
    CHECK(unmet_expectations(read).empty());
    read.lines[0].tick = 1;
    CHECK(unmet_expectations(read).size() == 1);
}

TEST_CASE("a faulty expectation is refused with its line and cause") {
    const std::pair<const char*, const char*> cases[] = {
        {"5 expect", "write 'TICK expect FIELD OP VALUE'"},
        {"5 expect kills 3", "write 'TICK expect FIELD OP VALUE'"},
        {"5 expect kills =", "write 'TICK expect FIELD OP VALUE'"},
        {"5 expect kills = 3 and more", "one claim to a line"},
        {"5 expect kills => 3", "unknown sign '=>'"},
        {"5 expect kils = 3", "did you mean 'kills'"},
        {"5 expect fingerprnt = 3", "did you mean 'fingerprint'"},
        {"5 expect kills = -1", "out of range"},
        {"5 expect kills = many", "not a whole number"},
        {"5 expect bullet.state = Flyng", "did you mean 'Flying'"},
        {"5 expect fingerprint < 00000000", "only = or !="},
        {"5 expect fingerprint = 1234567", "eight hexadecimal digits"},
        {"5 expect fingerprint = 1234567g", "eight hexadecimal digits"},
        {"expect kills = 3", "as in '500 expect FIELD = VALUE'"}};
    for (const auto& [line, cause] : cases) {
        const std::string error = parse_recording(pirate_header() + line + "\n9 end").error();
        CHECK_MESSAGE((error.starts_with("line 4: ") && error.find(cause) != std::string::npos),
                      error);
    }
}

}  // namespace
}  // namespace menagerie::host
