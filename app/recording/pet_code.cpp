#include "app/recording/pet_code.hpp"

#include <algorithm>
#include <cctype>

#include "app/catalog/catalog.hpp"
#include "app/catalog/program.hpp"
#include "app/text/text_file.hpp"

namespace menagerie::host {
namespace {

// Crockford's base 32, which has no letters that look like digits.
constexpr std::string_view kAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::string_view kPrefix = "EVA";
constexpr unsigned kBitsPerLetter = 5;

size_t letter_value(char letter) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if (letter == 'O') letter = '0';
    if (letter == 'I' || letter == 'L') letter = '1';
    return kAlphabet.find(letter);
}

// Every save begins with 'M', so every code begins with these letters.
constexpr std::string_view kOpening = "eva9";
// Enough for the longest save that any release can make.
constexpr size_t kMostLetters = (kByteMax * 8 + kBitsPerLetter - 1) / kBitsPerLetter;
// How many places that begin like a code are tried, so that a text full of them cannot take long.
constexpr int kMostTries = 64;

// The letters and digits of a text, in lower case. All else may have been added on the way.
struct Letters {
    std::string all;
    std::vector<size_t> line_ends;  // in `all`

    size_t line_of(size_t letter) const {
        return 1 +
               (std::upper_bound(line_ends.begin(), line_ends.end(), letter) - line_ends.begin());
    }
};

Letters letters_of(std::string_view text, bool with_comments) {
    Letters letters;
    bool in_comment = false;
    for (const unsigned char letter : lower_case(text)) {
        if (letter == '\n') letters.line_ends.push_back(letters.all.size());
        in_comment = letter == '#' || (in_comment && letter != '\n');
        if (letter < 0x80 && std::isalnum(letter) != 0 && (with_comments || !in_comment))
            letters.all += static_cast<char>(letter);
    }
    return letters;
}

// The bytes of the code that `letters` begin with. It ends where its checksum holds.
std::optional<std::vector<uint8_t>> intact_bytes(std::string_view letters) {
    std::vector<uint8_t> bytes;
    unsigned bits = 0;
    unsigned bit_count = 0;
    for (const char letter : letters.substr(0, kMostLetters)) {
        const size_t value = letter_value(letter);
        if (value == std::string_view::npos) break;
        bits = (bits << kBitsPerLetter) | static_cast<unsigned>(value);
        bit_count += kBitsPerLetter;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes.push_back(static_cast<uint8_t>(bits >> bit_count));
        AnyWorld world;
        Keepsake keepsake;
        const auto count = static_cast<uint8_t>(bytes.size());
        if (decode_save(world, keepsake, bytes.data(), count) != SaveStatus::Damaged) return bytes;
    }
    return std::nullopt;
}

// Gives nothing if the letters hold no intact code.
std::optional<Result<Save>> first_code(const Letters& letters) {
    size_t at = letters.all.find(kOpening);
    for (int tries = 0; tries < kMostTries && at != std::string::npos; ++tries) {
        const auto bytes = intact_bytes(std::string_view(letters.all).substr(at + kPrefix.size()));
        if (bytes && bytes->front() == 'M') {
            auto save = from_bytes(*bytes);
            return save ? std::move(save) : save.failure().at(letters.line_of(at));
        }
        at = letters.all.find(kOpening, at + 1);
    }
    return std::nullopt;
}

}  // namespace

Failure damaged_save() {
    return {"the save is damaged or cut short: its checksum does not match", FailureKind::Damaged};
}

Failure newer_save() {
    return {"the save comes from a newer release of " + program().title + "; update to open it",
            FailureKind::Newer};
}

Failure nothing_is_kept() {
    return {"this is a save, and " + program().title + " keeps no game between visits"};
}

std::string limit_name(std::string_view name) {
    std::string kept;
    while (!name.empty()) {
        const size_t length = character_length(name);
        if (kept.size() + length > kMaxNameBytes) break;
        kept += name.substr(0, length);
        name.remove_prefix(std::max<size_t>(length, 1));
    }
    return kept;
}

std::vector<uint8_t> to_bytes(const Save& save) {
    const std::string name = limit_name(save.name);
    Keepsake keepsake{save.time_away, static_cast<uint8_t>(name.size()), {}};
    name.copy(keepsake.name, name.size());
    std::vector<uint8_t> bytes(kMaxSaveBytes);
    bytes.resize(encode_save(save.world, keepsake, bytes.data()));
    return bytes;
}

Result<Save> from_bytes(std::span<const uint8_t> bytes) {
    const Failure impossible{"the save holds impossible values", FailureKind::Impossible};
    if (bytes.size() > kByteMax) {
        const bool is_newer = bytes[0] == 'M' && bytes[1] > kSaveFormatVersion;
        return is_newer ? newer_save() : Failure{"this is too long to be one save"};
    }
    Save save{};
    Keepsake keepsake{};
    switch (decode_save(save.world, keepsake, bytes.data(), static_cast<uint8_t>(bytes.size()))) {
        case SaveStatus::NotASave: return Failure{"this is not a Menagerie save"};
        case SaveStatus::Newer: return newer_save();
        case SaveStatus::Damaged: return damaged_save();
        case SaveStatus::Impossible: return impossible;
        case SaveStatus::Ok: break;
    }
    save.name.assign(keepsake.name, keepsake.name_bytes);
    save.time_away = keepsake.time_away;
    if (limit_name(save.name) != save.name) return impossible;
    return save;
}

std::string to_code(std::span<const uint8_t> bytes) {
    std::string code = std::string(kPrefix) + '-';
    unsigned bits = 0;
    unsigned bit_count = 0;
    for (const uint8_t byte : bytes) {
        bits = (bits << 8) | byte;
        for (bit_count += 8; bit_count >= kBitsPerLetter;) {
            bit_count -= kBitsPerLetter;
            code += kAlphabet[(bits >> bit_count) % kAlphabet.size()];
        }
    }
    if (bit_count != 0)
        code += kAlphabet[(bits << (kBitsPerLetter - bit_count)) % kAlphabet.size()];
    return code;
}

std::string to_code(const Save& save) { return to_code(to_bytes(save)); }

std::string to_code_file(std::span<const uint8_t> bytes) {
    constexpr size_t kLineLength = 60;
    const auto save = from_bytes(bytes);
    const std::optional<GameId> kept = kept_game();
    const std::string unnamed = kept ? catalog(*kept).title : "A save";
    std::string text = "# " + (save && !save->name.empty() ? save->name : unnamed) +
                       ", a pet from " + program().title + '\n';
    const std::string code = to_code(bytes);
    for (size_t at = 0; at < code.size(); at += kLineLength) {
        text += code.substr(at, kLineLength) + '\n';
    }
    return text;
}

std::string to_code_file(const Save& save) { return to_code_file(to_bytes(save)); }

Result<Save> parse_code(std::string_view text) {
    if (text.size() > kMaxCodeFileBytes) return Failure{"this is over 1 MiB, so it is no pet code"};
    const auto decoded = decode_text(std::string(text));
    if (!decoded) return decoded.failure();
    WordLines lines(*decoded);
    if (lines.next() && lines.words().size() == 2 && same_word(lines.words()[0], "menagerie") &&
        std::isdigit(static_cast<unsigned char>(lines.words()[1][0])) != 0) {
        return at_line(lines.number(), "this is a recording, not a pet code");
    }
    // A code in a comment counts only if there is no other, as after "Pet #1:".
    if (auto save = first_code(letters_of(*decoded, false))) return std::move(*save);
    const Letters letters = letters_of(*decoded, true);
    if (auto save = first_code(letters)) return std::move(*save);
    if (const size_t at = letters.all.find(kOpening); at != std::string::npos) {
        return damaged_save().at(letters.line_of(at));
    }
    if (lines.words().empty()) return at_line(1, kEmptyFile);
    if (lower_case(*decoded).find("eva-") != std::string::npos)
        return damaged_save().at(lines.number());
    return at_line(lines.number(), "this is not a pet code, which begins with 'EVA-'");
}

Result<Save> as_pet(Result<Save> save) {
    if (!save) return save;
    if (!kept_game()) return nothing_is_kept();
    if (save->world.game != kept_game()) return Failure{"this save is of a game, not of a pet"};
    if (const std::optional<uint8_t> field = implausible_field(save->world)) {
        return Failure{"the save holds impossible values: " +
                           std::string(catalog(save->world.game).fields[*field].name) +
                           " lies further ahead than her rules ever put it",
                       FailureKind::Impossible};
    }
    return save;
}

}  // namespace menagerie::host
