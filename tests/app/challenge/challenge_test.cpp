#include "app/challenge/challenge.hpp"

#include <doctest/doctest.h>

#include "app/catalog/words.hpp"
#include "app/challenge/coder.hpp"
#include "app/recording/bot.hpp"
#include "app/recording/replay.hpp"
#include "tests/support/files.hpp"

namespace menagerie::host {
namespace {

using test::replaced;

constexpr char kSite[] = "https://example.org/games/";

std::string sample(const std::string& name) {
    return test::read_file(MENAGERIE_SOURCE_DIR "/tests/samples/challenge-1/" + name);
}

const Challenge& sample_challenge() {
    static const Challenge kSample = *parse_challenge(sample("pirate.txt"));
    return kSample;
}

bool says(const Result<Challenge>& result, const std::string& words) {
    return !result && result.error().find(words) != std::string::npos;
}

// With a true checksum, whatever the run is.
Result<Challenge> parse_forged(const Recording& recording) {
    return parse_challenge("#run=" + sealed_code(pack_run({recording})));
}

TEST_CASE("the first links open as their recordings, and are still written letter for letter") {
    for (const std::string game : {"dragon", "pirate"}) {
        const Recording recording = *parse_recording(sample(game + ".rec"));
        const auto opened = parse_challenge(sample(game + ".txt"));
        REQUIRE(opened);
        CHECK(opened->recording.lines == recording.lines);
        CHECK(fingerprint(opened->last_world) == recording.expectations.at(0).value);
        CHECK(opened->was_slowed == (game == "dragon"));
        CHECK(opened->site == kSite);
        CHECK(address_of(*make_challenge(recording, game == "dragon"), kSite) + '\n' ==
              sample(game + ".txt"));
    }
}

TEST_CASE("a bot's run, which presses at any tick, comes back exactly in every mode") {
    for (const GameId game : {GameId::Dragon, GameId::Pirate}) {
        for (uint8_t rules = 1; rules <= newest_rules(game); ++rules) {
            const Recording played =
                let_bot_play({.game = game, .seed = 4'000'000'000, .rules = rules});
            const auto made = make_challenge(played, false);
            REQUIRE_MESSAGE(made, made.error());
            const auto opened = parse_challenge(address_of(*made, ""));
            REQUIRE(opened);
            CHECK(opened->recording.lines == cut_at(played, opened->recording.end).lines);
            CHECK(fingerprint(opened->last_world) ==
                  fingerprint(last_world(cut_at(played, opened->recording.end))));
        }
    }
}

TEST_CASE("taps are carried, and what follows the end of the game is dropped") {
    const Recording written = *parse_recording(
        "menagerie 1\ngame dragon\nseed 3\n0 tap left\n7 tap summon\n7 press up\n900000 end\n");
    const auto opened = parse_challenge(address_of(*make_challenge(written, false), kSite));
    REQUIRE(opened);
    const uint64_t end = opened->recording.end;
    CHECK(fingerprint(opened->last_world) == fingerprint(last_world(cut_at(written, end))));
    CHECK(is_finished(opened->last_world));
    CHECK(!is_finished(last_world(cut_at(written, end - 1))));
}

TEST_CASE("a link is found as people paste it") {
    const std::string& code = sample_challenge().code;
    const std::string link = address_of(sample_challenge(), kSite);
    const std::string head = link.substr(0, 60);
    const std::string tail = link.substr(60);
    const auto broken_by = [&](const char* gap) { return head + gap + tail; };
    for (const std::string& pasted : {"  " + link + " \r\n",
                                      '<' + link + '>',
                                      link + '.',
                                      "Beat this (" + link + ")! Bye",
                                      "[race me](" + link + ')',
                                      '"' + link + '"',
                                      broken_by("\n"),
                                      broken_by("\r\n> "),
                                      broken_by(" "),
                                      broken_by("\xE2\x80\x8B"),
                                      broken_by("%0A"),
                                      replaced(head, "=", "=3D") + "=\n" + tail,
                                      link + "?utm_source=chat",
                                      link + "&fbclid=Ab1",
                                      replaced(link, "#", "?dry-run=1&utm_medium=x#"),
                                      "#run=" + code,
                                      "run=" + code,
                                      "#RUN=" + code,
                                      "#run%3d" + code,
                                      "https://out.example/?to=x%23run%3D" + code + "&id=7",
                                      "x%2523run%253D" + code,
                                      link.substr(0, 70) + "...\n" + link}) {
        CAPTURE(pasted);
        CHECK(resembles_challenge(pasted));
        const auto opened = parse_challenge(pasted);
        REQUIRE_MESSAGE(opened, opened.error());
        CHECK(opened->code == code);
    }
}

TEST_CASE("a recording with a link in a comment is still a recording") {
    CHECK(!resembles_challenge("# from " + sample("pirate.txt") + sample("dragon.rec")));
    CHECK(!resembles_challenge("overrun=3"));
    CHECK(says(parse_challenge("https://example.org/"), "no challenge link"));
}

TEST_CASE("a link that is cut anywhere says so") {
    const std::string& code = sample_challenge().code;
    for (size_t length = 0; length < code.size(); ++length)
        REQUIRE(says(parse_challenge("#run=" + code.substr(0, length)), "cut short"));
}

TEST_CASE("no changed, lost or added letter passes, and none is mistaken for a newer release") {
    const std::string& code = sample_challenge().code;
    for (size_t at = 0; at < code.size(); ++at) {
        std::string changed = code;
        changed[at] = code[at] == 'x' ? 'y' : 'x';
        for (const std::string& damaged :
             {changed, std::string(code).erase(at, 1), std::string(code).insert(at + 1, "Q")}) {
            const auto opened = parse_challenge("#run=" + damaged);
            REQUIRE(!opened);
            REQUIRE(opened.failure().kind == FailureKind::Damaged);
        }
    }
}

TEST_CASE("an overlong link says so") {
    CHECK(says(parse_challenge("#run=" + sample_challenge().code + "abc"), "too long"));
    CHECK(says(parse_challenge("#run=" + std::string(kMostCodeLetters + 1, 'A')), "too long"));
    CHECK(
        says(parse_challenge("#run=" + std::string(2 * kMaxChallengeTextBytes, 'A')), "too long"));
}

TEST_CASE("a link of a newer format, newer rules or an unknown game says so") {
    Recording later = sample_challenge().recording;
    later.setup.rules = newest_rules(later.game()) + 1;
    Recording other = sample_challenge().recording;
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): another program's game
    other.setup.game = static_cast<GameId>(77);
    for (const auto& opened : {parse_challenge("#run=" + sealed_code("anything", '2')),
                               parse_forged(later), parse_forged(other)}) {
        CHECK(says(opened, "newer release"));
        CHECK(opened.failure().kind == FailureKind::Newer);
    }
}

TEST_CASE("a true checksum does not make a run that has no ending pass") {
    Recording run = sample_challenge().recording;
    REQUIRE(parse_forged(run));
    CHECK(says(parse_forged(cut_at(run, run.end - 1)), "does not end"));
    ++run.end;
    CHECK(says(parse_forged(run), "does not end"));
    run.end = kLongestRunTicks + 1;
    CHECK(says(parse_forged(run), "too long to replay"));
    CHECK(says(parse_forged({{GameId::Pet}, {}, {}, 5}), "cannot be raced"));
    CHECK(
        says(parse_challenge("#run=" + sealed_code(pack_run({sample_challenge().recording}) + '0')),
             "no run"));
}

TEST_CASE("only a whole, unedited run of an action game makes a link") {
    const auto make = [](const std::string& rest) {
        return make_challenge(*parse_recording("menagerie 1\nseed 1\ngame " + rest), false);
    };
    CHECK(says(make("pirate\n5 set pirate.health 0\n100 end"), "edited"));
    CHECK(says(make("pirate\n100 end"), "before its game ends"));
    CHECK(says(make("pirate\n3600001 end"), "over an hour"));
    CHECK(says(make("pet\n100 end"), "can be raced"));
}

TEST_CASE("the coder gives back long runs of one bit, and a surprise after them") {
    constexpr int kCount = 50'000;
    const auto bit_at = [](int place) { return place % 9001 == 9000; };
    coder::Writer writer;
    coder::Odds written;
    for (int place = 0; place < kCount; ++place) writer.bit(written, bit_at(place));
    const std::string letters = writer.finish();
    CHECK(letters.size() < 40);
    coder::Reader reader(letters);
    coder::Odds read;
    int wrong = 0;
    for (int place = 0; place < kCount; ++place) wrong += reader.bit(read, false) != bit_at(place);
    CHECK(wrong == 0);
    CHECK(reader.is_at_end());
}

}  // namespace
}  // namespace menagerie::host
