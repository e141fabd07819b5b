#include "app/viewer/opened.hpp"
#include "app/storage/preferences.hpp"
#include "tests/app/kept/fixtures.hpp"

namespace menagerie::app {
namespace {

TEST_CASE("an opened file's kind is told from its content, however it was written") {
    const StoredPet pet = pet_named("Eva");
    for (const std::string& text : test::as_people_write(host::to_code_file(pet.save))) {
        REQUIRE(parse_opened(text)->stored);
    }
    for (const std::string& text :
         test::as_people_write("menagerie 1\ngame pet\nseed 1\n5 end\n")) {
        REQUIRE(parse_opened(text)->recording);
    }
    CHECK(parse_opened("> " + host::to_code(pet.save))->stored);
    CHECK(history_in(
              parse_opened(test::replaced(to_text(pet), "\n", "  \n"))->stored.value().diary) ==
          history_in(pet.diary));
    CHECK(parse_opened(sample("format-1/eva.save"))->stored);
    CHECK(history_in(
              parse_opened(test::replaced(to_text(pet), "\n", "\r\n"))->stored.value().diary) ==
          history_in(pet.diary));
}

TEST_CASE("a bad file gets the complaint of the parser that it was meant for") {
    for (const std::string text : {"menagerie 1\ngame pet\nseed 1\n", "mengerie 1\n", "game pet\n",
                                   "0 press right\n5 end\n"}) {
        CHECK(parse_opened(text).error() == host::parse_recording(text).error());
    }
    for (const std::string text : {"EVA-123", "hello", ""}) {
        CHECK(parse_opened(text).error() == host::parse_code(text).error());
    }
    const host::Save pirate{host::first_world(host::recording_from(Setup{GameId::Pirate})), ""};
    CHECK(has(parse_opened(host::to_code(pirate)).error(), "not of a pet"));
    CHECK(has(parse_opened(to_text(Preferences{})).error(), "these are settings"));
}

}  // namespace
}  // namespace menagerie::app
