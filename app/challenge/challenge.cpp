#include "app/challenge/challenge.hpp"

#include <algorithm>
#include <charconv>

#include "app/catalog/program.hpp"
#include "app/challenge/coder.hpp"
#include "app/recording/replay.hpp"
#include "app/text/text_file.hpp"
#include "core/base/crc.hpp"

namespace menagerie::host {
namespace {

constexpr char kVersion = '1';
// Every version of the code begins with a checksum, a length and a version letter. The checksum
// tells a damaged version letter from a newer one.
constexpr size_t kCheckLetters = 6;
constexpr size_t kLengthLetters = 3;
constexpr size_t kOpeningLetters = kCheckLetters + kLengthLetters + 1;
// An address that is passed inside another is encoded once more each time.
constexpr int kMostEncodings = 3;
// How many "run=" keys are tried, so that a text full of them cannot take long.
constexpr int kMostTries = 16;
constexpr size_t kNowhere = std::string_view::npos;

Failure too_long() {
    return {"the link is too long: a run takes at most " + std::to_string(kMostCodeLetters) +
            " letters"};
}

bool is_letter(char letter) { return coder::kLetters.find(letter) != kNowhere; }

std::string check_of(std::string_view letters) {
    return coder::to_letters(crc32(reinterpret_cast<const uint8_t*>(letters.data()),
                                   static_cast<uint16_t>(letters.size())),
                             kCheckLetters);
}

std::string percent_decoded(std::string_view text) {
    std::string plain;
    for (size_t at = 0; at < text.size(); ++at) {
        const char* const digits = text.data() + at + 1;
        uint8_t byte = 0;
        const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                               std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        plain += is_escape ? static_cast<char>(byte) : text[at];
        if (is_escape) at += 2;
    }
    return plain;
}

std::string plain_text(std::string_view text) {
    std::string plain(text.substr(0, kMaxChallengeTextBytes));
    for (int round = 0; round < kMostEncodings; ++round) plain = percent_decoded(plain);
    return plain;
}

// Where the first key from `from` on begins, in a text in lower case.
size_t find_key(std::string_view lower, size_t from) {
    size_t at = lower.find(kChallengeKey, from);
    while (at != kNowhere && at != 0 && is_letter(lower[at - 1]))
        at = lower.find(kChallengeKey, at + 1);
    return at;
}

// The code that `text` begins with. Whatever is no letter may have been added on the way.
Result<std::string> intact_code(std::string_view text) {
    text = text.substr(0, text.find_first_of("&?#"));
    std::string code;
    const auto take_until = [&](size_t length) {
        for (; !text.empty() && code.size() < length; text.remove_prefix(1)) {
            if (is_letter(text.front())) code += text.front();
        }
        return code.size() == length;
    };
    const auto unbroken = std::find_if_not(text.begin(), text.end(), is_letter) - text.begin();
    if (static_cast<size_t>(unbroken) > kMostCodeLetters) return too_long();
    const Failure cut{"the link is cut short. Ask for it again, and copy all of it",
                      FailureKind::Damaged};
    const Failure altered{"the link was altered or cut on its way: its checksum does not match",
                          FailureKind::Damaged};
    if (!take_until(kOpeningLetters)) return cut;
    const size_t length = coder::from_letters(code.substr(kCheckLetters, kLengthLetters));
    if (length < kOpeningLetters || length > kMostCodeLetters) return altered;
    if (!take_until(length)) return cut;
    if (!code.starts_with(check_of(code.substr(kCheckLetters)))) return altered;
    if (!text.empty() && is_letter(text.front()))
        return Failure{"the link is too long: letters were added to its end", FailureKind::Damaged};
    return code;
}

// The page that an address leads to, from the text before its key.
std::string site_before(std::string_view text) {
    const size_t start = text.rfind("http", text.rfind("://"));
    if (start == kNowhere || !text.ends_with('#')) return "";
    const std::string_view site = text.substr(start, text.find_first_of("?#", start) - start);
    const bool is_whole = site.find("://") != kNowhere &&
                          std::all_of(site.begin(), site.end(),
                                      [](char letter) { return letter > ' ' && letter < 0x7F; });
    return is_whole ? std::string(site) : "";
}

// Plays a recording that has no `set` until its game ends, and keeps it as a Recorder would have.
Challenge played_out(const Recording& recording) {
    AnyWorld world = first_world(recording);
    Recorder recorder(recording_from(recording.setup));
    Script script(recording);
    Sink quiet;
    const uint64_t end = std::min(recording.end, kLongestRunTicks);
    while (script.tick() < end && !is_finished(world)) {
        script.apply_lines({});
        const Script::Span span = script.next_span(end);
        Ticks remaining = to_ticks(span.ticks);
        advance_until(world, span.input, remaining, quiet, [&] { return is_finished(world); });
        recorder.played(span.input, span.ticks - to_count(remaining));
    }
    return {.recording = recorder.recording(), .last_world = world};
}

Result<Challenge> challenge_in(const std::string& code) {
    if (code[kOpeningLetters - 1] != kVersion) {
        return Failure{
            "the link comes from a newer release of " + program().title + "; update to open it",
            FailureKind::Newer};
    }
    const auto run = unpack_run(std::string_view(code).substr(kOpeningLetters));
    if (!run) return run.failure();
    if (!can_be_raced(run->recording.game()))
        return Failure{"the link is for a game that cannot be raced", FailureKind::Impossible};
    Challenge challenge = played_out(run->recording);
    if (!is_finished(challenge.last_world) || challenge.recording.end != run->recording.end) {
        return Failure{"the link's run does not end where its game does, so it has no result",
                       FailureKind::Impossible};
    }
    challenge.was_slowed = run->was_slowed;
    challenge.code = code;
    return challenge;
}

}  // namespace

bool can_be_raced(GameId game) {
    return !catalog(game).is_kept && catalog(game).facts->ranking != ScoreRanking::None;
}

bool was_edited(const Recording& recording) {
    return recording.save || std::any_of(recording.lines.begin(), recording.lines.end(),
                                         [](const Line& line) { return line.verb == Verb::Set; });
}

std::string sealed_code(std::string_view letters, char version) {
    const std::string checked =
        coder::to_letters(kOpeningLetters + letters.size(), kLengthLetters) + version +
        std::string(letters);
    return check_of(checked) + checked;
}

Result<Challenge> make_challenge(const Recording& recording, bool was_slowed) {
    const Setup& setup = recording.setup;
    if (!can_be_raced(setup.game))
        return Failure{catalog(setup.game).title + " is not a game that can be raced"};
    if (was_edited(recording))
        return Failure{"this run was edited, so it cannot be offered as a challenge"};
    const Setup usual{.game = setup.game, .seed = setup.seed, .rules = setup.rules};
    if (fingerprint(first_world(recording)) != fingerprint(first_world(recording_from(usual))))
        return Failure{"this run begins with options, which a link does not carry"};
    Challenge challenge = played_out(recording);
    if (!is_finished(challenge.last_world)) {
        return Failure{recording.end > kLongestRunTicks
                           ? "this run lasts over an hour, which is too long for a link"
                           : "this run stops before its game ends, so it has no result to beat"};
    }
    const Failure too_busy{"this run has too many presses to fit in a link"};
    if (challenge.recording.lines.size() > kMostChanges) return too_busy;
    const std::string letters = pack_run({challenge.recording, was_slowed});
    if (kOpeningLetters + letters.size() > kMostCodeLetters) return too_busy;
    challenge.was_slowed = was_slowed;
    challenge.code = sealed_code(letters, kVersion);
    return challenge;
}

std::string address_of(const Challenge& challenge, std::string_view site) {
    site = site.substr(0, site.find('#'));
    return (site.empty() ? program().name + ':' : std::string(site)) + '#' +
           std::string(kChallengeKey) + challenge.code;
}

bool resembles_challenge(std::string_view text) {
    if (find_key(lower_case(plain_text(text)), 0) == kNowhere) return false;
    // A recording may have a link in a comment.
    for (WordLines lines(text); lines.next();) {
        const auto& words = lines.words();
        if (words.size() == 2 && same_word(words[0], "game") && find_game(words[1])) return false;
    }
    return true;
}

Result<Challenge> parse_challenge(std::string_view text) {
    if (text.size() > kMaxChallengeTextBytes) return too_long();
    const std::string plain = plain_text(text);
    const std::string lower = lower_case(plain);
    Failure failure{"this is no challenge link, which has “#run=” in it"};
    size_t at = find_key(lower, 0);
    for (int tries = 0; tries < kMostTries && at != kNowhere; ++tries) {
        const std::string_view rest = std::string_view(plain).substr(at + kChallengeKey.size());
        Result<std::string> code = intact_code(rest);
        // Mail writes "=" as "=3D".
        if (!code && rest.starts_with("3D")) {
            if (auto unquoted = intact_code(rest.substr(2))) code = std::move(unquoted);
        }
        if (code) {
            Result<Challenge> challenge = challenge_in(*code);
            if (challenge) challenge->site = site_before(std::string_view(plain).substr(0, at));
            return challenge;
        }
        failure = code.failure();
        at = find_key(lower, at + 1);
    }
    return failure;
}

}  // namespace menagerie::host
