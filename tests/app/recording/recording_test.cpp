#include <doctest/doctest.h>

#include "app/aiming/series.hpp"
#include "app/catalog/catalog.hpp"
#include "app/recording/replay.hpp"
#include "tests/support/files.hpp"

namespace menagerie::host {
namespace {

std::string pirate_header() { return "menagerie 1\ngame pirate\nseed 42\n"; }
std::string pet_header() { return "menagerie 1\ngame pet\nseed 1\n"; }

Recording parsed(const std::string& text) {
    auto recording = parse_recording(text);
    REQUIRE_MESSAGE(recording, recording.error());
    return *recording;
}

std::vector<uint64_t> ticks_of(const Recording& recording, uint8_t machine) {
    std::vector<uint64_t> ticks;
    Replay replay(recording);
    Listener note([&](Event event) {
        if (event.source == machine) ticks.push_back(replay.tick());
    });
    replay.play_to(recording.end, note);
    return ticks;
}

TEST_CASE("a line takes effect after its tick has run, and a tap lasts one tick") {
    const Recording recording = parsed(
        pirate_header() + "0 press left\n250 release left\n300 tap fire\n301 tap up\n5000 end\n");
    CHECK(ticks_of(recording, pirate::kBullet).at(0) == 301);
    const Point at = last_world(recording).pirate.pirate.at;
    CHECK(at.x == pirate::kPirateStart.x - 250 * pirate::kWalkStride);
    CHECK(at.y == pirate::kPirateStart.y - pirate::kWalkStride);
}

TEST_CASE("lines of one tick apply in order, even at the end") {
    const AnyWorld world =
        last_world(parsed(pet_header() + "0 set health 2\n0 set health 9\n0 end\n"));
    CHECK((world.pet.health == 9 && to_count(world.pet.base.tick) == 0));
}

TEST_CASE("setting a state enters it and is traced, and loading a world runs nothing") {
    const Recording recording = parsed(pet_header() + "7 set hunger.state hungry\n7 end\n");
    CHECK(ticks_of(recording, pet::kHunger) == std::vector<uint64_t>{7});
    const AnyWorld hungry = last_world(recording);
    CHECK(hungry.pet.hunger_level > 0);
    const Recording resumed = parsed(to_text(recording_from(Save{hungry, "Eva"})));
    CHECK(fingerprint(last_world(resumed)) == fingerprint(hungry));
}

TEST_CASE("the header takes pace, mortal and rules, in any order") {
    const AnyWorld world = first_world(
        parsed("menagerie 1\nmortal yes\nrules 1\nseed 4294967295\npace daily\ngame pet\n0 end"));
    CHECK((world.pet.mortal && world.pet.pace == pet::Pace::Daily));
}

TEST_CASE("a recording survives being written and read") {
    Series series({games().begin(), games().end()}, 3, 5000);
    for (int count = 0; count < 18; ++count) {
        const Recording recording = series.next();
        const Recording again = parsed(to_text(recording));
        CHECK(again.lines == recording.lines);
        CHECK(fingerprint(last_world(again)) == fingerprint(last_world(recording)));
    }
}

TEST_CASE("a recording means the same however people write it") {
    const std::string clean =
        pirate_header() + "0 press up\n9 set ghost0.state Chase\n9 tap fire\n900 end\n";
    for (const std::string& variant : test::as_people_write(clean)) {
        CHECK(to_text(parsed(variant)) == clean);
    }
}

TEST_CASE("a world code may be wrapped over several lines") {
    const std::string clean =
        to_text(recording_from(Save{first_world(parsed(pet_header() + "0 end")), "Eva"}));
    std::string wrapped = clean;
    wrapped.insert(150, "\r\n");
    wrapped.insert(80, "\r\n");
    CHECK(to_text(parsed(wrapped)) == clean);
}

TEST_CASE("a faulty recording is refused with its line and the cause") {
    const std::string code = to_code({first_world(parsed(pet_header() + "0 end")), "Eva"});
    const std::pair<std::string, std::string> kFaults[] = {
        {"", "line 1: the file is empty"},
        {"# only\n\n", "line 1: the file is empty"},
        {std::string("menagerie 1\nga\0me", 17), "line 2: this is a binary file"},
        {"hello", "line 1: a recording begins with 'menagerie 1', not 'hello'"},
        {code, "line 1: this is a pet code"},
        {"menagerie 2\n", "line 1: format version 2 is newer than this release"},
        {pet_header() + "rules 3\n", "line 4: rules version 3 is newer"},
        {pet_header() + "hour 9\n0 end\n", "line 4: 'hour' needs 'rules 2' in the header"},
        {pet_header() + "0 tap lights\n0 end\n", "line 4: 'lights' needs 'rules 2' in the header"},
        {pet_header() + "hour 24\nrules 2\n0 end\n", "line 4: hour"},
        {"menagerie 1\ngame priate\n", "line 2: unknown game 'priate'; did you mean 'pirate'?"},
        {"menagerie 1\ngame chess\n",
         "line 2: unknown game 'chess'; expected pet, dragon or pirate"},
        {"menagerie 1\nseed 1\n0 end", "line 3: the header needs 'game"},
        {"menagerie 1\ngame pet\n0 end", "line 3: the header needs 'seed N'"},
        {"menagerie 1\nseed 4294967296", "line 2: seed '4294967296' is out of range"},
        {"menagerie 1\nseed -1", "line 2: seed '-1' is out of range"},
        {pet_header() + "seed 2\n", "line 4: 'seed' was already given on line 3"},
        {pet_header() + "world " + code + "\n0 end", "line 3: 'seed' cannot go with 'world'"},
        {"menagerie 1\ngame dragon\nworld " + code + "\n0 end",
         "line 3: this world is one of 'game pet'"},
        {"menagerie 1\ngame pet\nworld " + code.substr(0, 99) + "\n0 end",
         "line 3: the save is damaged"},
        {pirate_header() + "pace daily\n0 end", "line 4: 'pace' is only for 'game pet'"},
        {pet_header() + "tap feed\n", "line 4: 'tap' needs a tick before it"},
        {pet_header() + "5 tap feed\nseed 3\n", "line 5: expected a tick, not 'seed'"},
        {pet_header() + "5 tap fed\n",
         "line 4: unknown button or action 'fed'; did you mean 'feed'?"},
        {pet_header() + "5 tap\n", "line 4: something is missing"},
        {pet_header() + "5 tap feed now\n", "line 4: unexpected 'now'"},
        {pet_header() + "5\n", "line 4: a tick needs press"},
        {pet_header() + "5 press feed\n", "line 4: an action cannot be held; write 'tap feed'"},
        {pet_header() + "5 tap summon\n", "line 4: 'summon' is not an action of 'game pet'"},
        {pirate_header() + "5 tap feed\n", "line 4: 'feed' is not an action of 'game pirate'"},
        {pet_header() + "5 tap feed\n\n5 tap play\n",
         "line 6: two actions in one tick; the other is on line 4"},
        {pet_header() + "5 tap feed\n4 end\n", "line 5: tick 4 comes after tick 5"},
        {pet_header() + "1,000 end\n", "line 4: tick '1,000' is not a whole number"},
        {pet_header() + "9007199254740992 end\n",
         "line 4: tick '9007199254740992' is out of range"},
        {pet_header() + "5 set helth 3\n", "line 4: unknown field 'helth'; did you mean 'health'?"},
        {pet_header() + "5 set mood Sad\n", "did you mean 'mood.state'?"},
        {pet_header() + "5 set health 11\n",
         "line 4: health '11' is out of range; it runs from 0 to 10"},
        {pet_header() + "5 set attention_needed 2\n", "it runs from 3 to 255"},
        {pet_header() + "5 set mood.state Hapy\n", "did you mean 'Happy'?"},
        {pet_header() + "5 set improved_mood Naughty\n", "line 4: unknown improved_mood 'Naughty'"},
        {pirate_header() + "5 set pirate.in_healing_area 1\n",
         "line 4: 'pirate.in_healing_area' is read-only"},
        {pet_header() + "5 set tick.low 1\n", "line 4: 'tick.low' is read-only"},
        {pet_header() + "5 tap feed\n", "line 4: the recording has no 'end' line"},
        {pet_header() + "5 end\n6 tap feed\n", "line 5: nothing but comments may follow 'end'"},
        {pirate_header() + "1000000001 end\n",
         "line 4: an unfinished action game may last at most"},
        {pet_header() + "5 tap \xC2\x9B" + std::string(99, 'x'), "'??xxx"},
        {std::string(kMaxRecordingBytes + 1, ' '), "at most 64 MiB"},
    };
    for (const auto& [text, cause] : kFaults) {
        const auto recording = parse_recording(text);
        const std::string expected = cause;
        CHECK_MESSAGE(recording.error().find(expected) != std::string::npos, recording.error(),
                      " lacks ", expected);
    }
}

TEST_CASE("an action game that is over may last to the last tick") {
    const Recording recording =
        parsed(pirate_header() + "0 set pirate.health 0\n9007199254740991 end");
    CHECK(to_count(last_world(recording).pirate.base.tick) == kLastTick);
}

TEST_CASE("a Recorder carries on with the buttons that were held, and drops a tap that never ran") {
    Recorder recorder(parsed(pirate_header() + "0 press up\n10 tap fire\n10 end"));
    recorder.played({bit_of(Button::Up), Action::None}, 5);
    recorder.played({}, 5);
    CHECK(to_text(recorder.recording()) == pirate_header() + "0 press up\n15 release up\n20 end\n");
    CHECK(to_text(cut_at(recorder.recording(), 15)) == pirate_header() + "0 press up\n15 end\n");
}

}  // namespace
}  // namespace menagerie::host
