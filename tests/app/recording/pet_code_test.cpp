#include <doctest/doctest.h>

#include "app/catalog/words.hpp"
#include "app/recording/replay.hpp"
#include "core/base/crc.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_pet.hpp"

namespace menagerie::host {
namespace {

Save an_eva(const std::string& name = "Eva") {
    return {first_world(recording_from(Setup{GameId::Pet, 9})), name, TimeAway::LivesOn};
}

// Changes one byte of a save and mends its checksum.
std::string error_after_forging(size_t at, uint8_t value) {
    std::vector<uint8_t> bytes = to_bytes(an_eva());
    bytes[at] = value;
    const size_t body = bytes.size() - kSaveChecksumBytes;
    const uint32_t crc = crc32(bytes.data(), body);
    for (size_t i = 0; i < kSaveChecksumBytes; ++i) bytes[body + i] = crc >> (8 * i);
    return from_bytes(bytes).error();
}

TEST_CASE("a name is stored whole, and stays outside the fingerprint") {
    for (const char* name :
         {"", "Zoë 🐣", "<b>\"%s\" ##x</b>", "12345678901234567890123456789012"}) {
        const auto save = parse_code(to_code_file(an_eva(name)));
        REQUIRE_MESSAGE(save, save.error());
        CHECK((save->name == name && save->time_away == TimeAway::LivesOn));
        CHECK(fingerprint(save->world) == fingerprint(an_eva().world));
    }
}

TEST_CASE("a name is cut between characters, and loses controls and malformed bytes") {
    CHECK(limit_name(std::string(30, 'a') + "🐣") == std::string(30, 'a'));
    CHECK(limit_name("a\nb\x1B[c\xFF\xC3") == "ab[c");
}

TEST_CASE("a code means the same however it was written, wrapped or quoted") {
    const std::string file = to_code_file(an_eva());
    std::vector<std::string> variants = test::as_people_write(file);
    variants.push_back("> " + test::replaced(file, "\n", "\n> > "));
    variants.push_back(test::replaced(file, "\n", "=\r\n"));
    variants.push_back(test::replaced(test::replaced(file, "0", "O"), "1", "l"));
    for (const std::string& variant : variants) {
        const auto save = parse_code(variant);
        REQUIRE_MESSAGE(save, save.error());
        CHECK(to_bytes(*save) == to_bytes(an_eva()));
    }
}

TEST_CASE("any flipped bit, and any cut, is refused") {
    const std::vector<uint8_t> bytes = to_bytes(an_eva());
    for (size_t bit = 0; bit < bytes.size() * 8; ++bit) {
        std::vector<uint8_t> flipped = bytes;
        flipped[bit / 8] ^= 1U << (bit % 8);
        CHECK_FALSE(from_bytes(flipped));
        CHECK_FALSE(from_bytes({bytes.data(), bit / 8}));
    }
}

TEST_CASE("a save that passes its checksum but holds impossible values is refused") {
    constexpr size_t kWorldAt = kSaveHeaderBytes + 3;
    const std::string impossible = "the save holds impossible values";
    CHECK(error_after_forging(kWorldAt + 7, 10).empty());  // health
    CHECK(error_after_forging(kWorldAt + 7, 11) == impossible);
    CHECK(error_after_forging(kWorldAt + 5, 8) == impossible);  // a ninth mood
    CHECK(error_after_forging(kWorldAt, 3) == impossible);      // a fourth game
    CHECK(error_after_forging(kWorldAt, 1) == impossible);      // the size of another game
    CHECK(error_after_forging(3, 2) == impossible);             // time away
    CHECK(error_after_forging(4, 200) == impossible);           // the name's length
    CHECK(error_after_forging(kSaveHeaderBytes, '\n') == impossible);
}

TEST_CASE("a save from a newer format or newer rules says so") {
    CHECK(error_after_forging(1, 2).find("newer release") != std::string::npos);
    CHECK(error_after_forging(2, newest_rules(GameId::Pet) + 1).find("newer release") !=
          std::string::npos);
}

TEST_CASE("text that is no code is refused with its line and the cause") {
    const std::string code = to_code(an_eva());
    CHECK(parse_code("\nHello").error() ==
          "line 2: this is not a pet code, which begins with 'EVA-'");
    CHECK(parse_code("menagerie 1").error() == "line 1: this is a recording, not a pet code");
    CHECK(parse_code(code.substr(0, 90)).error().find("cut short") != std::string::npos);
    CHECK(parse_code("Hello\n" + code.substr(0, 90) + "\nThanks!").error() ==
          "line 2: the save is damaged or cut short: its checksum does not match");
    CHECK(parse_code(std::string(2 << 20, 'A')).error().find("over 1 MiB") != std::string::npos);
}

TEST_CASE("a code is found in whatever surrounds it") {
    const std::string code = to_code(an_eva());
    const std::string letters = code.substr(4);
    Save other = an_eva();
    other.name = "Old";
    for (const std::string& text :
         {"Here is my pet:\n" + code, to_code_file(an_eva()) + "\nThanks\n", '"' + code + '"',
          "“" + code + "”.", "EVA–" + letters, "EVA — " + letters, code + letters,
          "Menagerie is fun! Eva, 9 days old: <" + code + ">", "Pet #1: " + code + " enjoy",
          code.substr(0, 90) + "\nSorry, that was cut. Again: " + code,
          "# " + to_code(other) + '\n' + code}) {
        CAPTURE(text);
        const auto save = parse_code(text);
        REQUIRE(save);
        CHECK(to_code(*save) == code);
    }
}

TEST_CASE(
    "a recording's code may be wrapped anywhere, and an 'end' with no tick is no part of it") {
    const std::string code = to_code(an_eva());
    const std::string head = "menagerie 1\ngame pet\nworld ";
    for (size_t at = 1; at < code.size(); ++at) {
        REQUIRE(parse_recording(head + code.substr(0, at) + '\n' + code.substr(at) + "\n0 end\n"));
    }
    CHECK(parse_recording(head + code + "\nend\n").error() ==
          "line 4: 'end' needs a tick before it, as in '500 end'");
    CHECK(parse_recording(head + code + "\n5 tap feed\nend\n").error() ==
          "line 5: 'end' needs a tick before it, as in '500 end'");
}

TEST_CASE("a pet is refused if a deadline lies further ahead than her rules draw one") {
    for (const auto& [pace, furthest] :
         {std::pair{pet::Pace::Lively, 4096U}, std::pair{pet::Pace::Daily, 4096U * 256}}) {
        Save save = an_eva();
        save.world.pet.pace = pace;
        save.world.pet.clock = 10;
        save.world.pet.time_to_sick = 10 + furthest;
        CHECK(as_pet(save));
        ++save.world.pet.time_to_sick;
        CHECK(as_pet(save).error() ==
              "the save holds impossible values: time_to_sick lies further ahead than her rules "
              "ever put it");
        CHECK(parse_recording("menagerie 1\ngame pet\nworld " + to_code(save) + "\n0 end\n"));
    }
}

TEST_CASE("no Eva that arises in play is refused as a pet") {
    Random random{};
    seed_random(random, 1);
    for (uint32_t seed = 0; seed < 40; ++seed) {
        const auto pace = static_cast<pet::Pace>(seed % 2);
        Save save{first_world(recording_from(Setup{GameId::Pet, seed, pace})), ""};
        Sink quiet;
        for (int visit = 0; visit < 500; ++visit) {
            REQUIRE(as_pet(save));
            const auto action = static_cast<Action>(draw_below(random, index_of(Action::Summon)));
            const uint64_t away = uint64_t{draw_word(random)} << (seed % 2 * 8);
            advance(save.world, {0, action}, to_ticks(1 + away), quiet);
        }
    }
}

// This bounds the work of catching up, however long she was away.
TEST_CASE("any Eva that may be kept, left alone, comes to rest within 2,000 events") {
    struct Counter : Sink {
        void report(Event /*event*/) override { ++events; }
        int events = 0;
    };
    constexpr uint64_t kYearTicks = uint64_t{365} * 86'400'000;
    Random random{};
    seed_random(random, 1);
    for (int round = 0; round < 3000; ++round) {
        AnyWorld world = test::random_pet(random);
        REQUIRE(as_pet(Save{world, ""}));
        Counter counter;
        advance(world, {}, to_ticks(kYearTicks), counter);
        REQUIRE(counter.events <= 2000);
        REQUIRE((world.pet.life != pet::Life::Awake || pet::quiet_ticks(world.pet) == kLongMax));
    }
}

// These files stand for what users have stored. They never change, and every release opens them.
TEST_CASE("the samples of format 1 open, whole") {
    const auto sample = [](const std::string& name) {
        return test::read_file(MENAGERIE_SOURCE_DIR "/tests/samples/format-1/" + name);
    };
    const std::string bytes = sample("eva.save");
    const auto save = from_bytes({reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()});
    const auto code = parse_code(sample("eva.txt"));
    const auto recording = parse_recording(sample("eva.rec"));
    REQUIRE((save && code && recording));
    CHECK((save->name == "Zoë 🐣" && save->time_away == TimeAway::LivesOn));
    CHECK(to_bytes(*code) == to_bytes(*save));
    CHECK(world_json(0, save->world) + '\n' + world_json(recording->end, last_world(*recording)) +
              '\n' ==
          sample("worlds.jsonl"));
}

}  // namespace
}  // namespace menagerie::host
