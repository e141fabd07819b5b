// A challenge: a whole run of a game, packed into the part of an address after the '#'. It holds no
// score, so whoever opens one learns the result by playing it. docs/formats.md describes it.
//
//     const auto mine = make_challenge(recording, false);
//     const auto theirs = parse_challenge(address_of(*mine, "https://example.org/game/"));
#pragma once

#include "app/challenge/packing.hpp"

namespace menagerie::host {

// What the code follows, after the '#'.
inline constexpr std::string_view kChallengeKey = "run=";
// The environment variable that tells a program with no page of its own where its links lead.
inline constexpr char kSiteVariable[] = "MENAGERIE_SITE";
inline constexpr size_t kMostCodeLetters = 20'000;
// The longest text that is searched for a link.
inline constexpr size_t kMaxChallengeTextBytes = size_t{1} << 20;

struct Challenge {
    Recording recording;  // it ends at the tick at which its game does
    bool was_slowed = false;
    AnyWorld last_world{};
    std::string code{};
    std::string site{};  // the page that its link led to, if it was parsed from one that had any
};

// Whether it has a score to compare, and is not the kept game.
bool can_be_raced(GameId game);
// Whether a field was set, or it began from a save.
bool was_edited(const Recording& recording);

// Fails unless the recording plays a new game to its end, unedited. What follows the end is
// dropped.
Result<Challenge> make_challenge(const Recording& recording, bool was_slowed);
// With no site it begins with the program's name, and is for pasting into the game.
std::string address_of(const Challenge& challenge, std::string_view site);

// Whether a text is meant to hold a link, even a faulty one, and is no recording.
bool resembles_challenge(std::string_view text);
// Finds the first intact link in a text, whatever surrounds it and however it was wrapped, quoted
// or percent-encoded, and plays its run.
Result<Challenge> parse_challenge(std::string_view text);

// Makes a code of packed letters, by putting a checksum, a length and a version before them.
std::string sealed_code(std::string_view letters, char version = '1');

}  // namespace menagerie::host
