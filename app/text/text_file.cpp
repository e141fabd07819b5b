#include "app/text/text_file.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "app/text/word_list.hpp"

namespace menagerie::host {
namespace {

constexpr char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Only comments may hold more than ASCII, so a surrogate pair need not be joined.
std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::string text;
    text.reserve(bytes.size() / 2);
    for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const unsigned high = static_cast<uint8_t>(bytes[at + (big_endian ? 0 : 1)]);
        const unsigned unit = (high << 8) | static_cast<uint8_t>(bytes[at + (big_endian ? 1 : 0)]);
        if (unit < 0x80) {
            text += static_cast<char>(unit);
            continue;
        }
        if (unit < 0x800) {
            text += static_cast<char>(0xC0 | (unit >> 6));
        } else {
            text += static_cast<char>(0xE0 | (unit >> 12));
            text += static_cast<char>(0x80 | ((unit >> 6) & 0x3F));
        }
        text += static_cast<char>(0x80 | (unit & 0x3F));
    }
    return text;
}

struct Replacement {
    std::string_view from;
    std::string_view to;
};

// Line ends, and the invisible characters that editors and mail programs put in.
constexpr Replacement kReplacements[] = {
    {"\r\r\n", "\n"},     {"\r\n", "\n"},       {"\r", "\n"},          {"\t", " "},
    {"\f", " "},          {"\xC2\xA0", " "},    {"\xE2\x80\xAF", " "}, {"\xE3\x80\x80", " "},
    {"\xEF\xBB\xBF", ""}, {"\xE2\x80\x8B", ""}, {"\xC2\xAD", ""},
};

// Edits to turn one word into the other, counting two swapped letters as one.
size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<size_t>> cost(a.size() + 1, std::vector<size_t>(b.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), 0);
    for (size_t i = 1; i <= a.size(); ++i) {
        cost[i][0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            const size_t change = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost[i][j] = std::min({change, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

constexpr size_t kLongestQuote = 40;

}  // namespace

Result<std::string> decode_text(std::string bytes) {
    if (bytes.size() >= 2) {
        const bool big = bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0);
        const bool little = bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0);
        if (big || little) bytes = from_utf16(bytes, big);
    }
    if (bytes.ends_with('\x1A')) bytes.pop_back();  // the end-of-file mark of DOS

    // No replacement is longer than what it replaces, so writing never overtakes reading.
    auto written = bytes.begin();
    for (std::string_view rest = bytes; !rest.empty();) {
        const auto letter = static_cast<uint8_t>(rest[0]);
        const bool plain = (letter >= ' ' && letter < 0x7F) || letter == '\n';
        const auto* found = plain ? std::end(kReplacements)
                                  : std::find_if(std::begin(kReplacements), std::end(kReplacements),
                                                 [&](auto& r) { return rest.starts_with(r.from); });
        if (found != std::end(kReplacements)) {
            written = std::copy(found->to.begin(), found->to.end(), written);
            rest.remove_prefix(found->from.size());
        } else if (!plain && letter < 0x80) {
            return at_line(1 + std::count(bytes.begin(), written, '\n'),
                           "this is a binary file, not text (it holds the control character " +
                               std::to_string(letter) + ")");
        } else {
            *written++ = rest[0];
            rest.remove_prefix(1);
        }
    }
    bytes.erase(written, bytes.end());
    if (bytes.find_first_not_of(" \n") == std::string::npos) return at_line(1, kEmptyFile);
    return bytes;
}

bool WordLines::next() {
    words_.clear();
    while (words_.empty() && !rest_.empty()) {
        std::string_view line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
        ++lines_read_;
        line = line.substr(0, line.find('#'));
        for (size_t at = line.find_first_not_of(' ');
             at != std::string_view::npos && words_.size() < kMostWords;) {
            const size_t end = line.find(' ', at);
            words_.push_back(line.substr(at, end - at));
            at = line.find_first_not_of(' ', end);
        }
    }
    if (!words_.empty()) number_ = lines_read_;
    return !words_.empty();
}

Failure at_line(size_t number, const std::string& cause) {
    return {.cause = cause, .line = number};
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    std::transform(text.begin(), text.end(), lowered.begin(), lower_letter);
    return lowered;
}

bool same_word(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lower_letter(x) == lower_letter(y); });
}

std::string in_quotes(std::string_view word) {
    std::string quote = "'";
    while (!word.empty() && quote.size() <= kLongestQuote) {
        const size_t length = character_length(word);
        quote += length != 0 ? word.substr(0, length) : "?";
        word.remove_prefix(std::max<size_t>(length, 1));
    }
    return quote + (word.empty() ? "'" : "...'");
}

std::string suggestion(std::string_view word, std::span<const std::string> choices) {
    const std::string typed = lower_case(word.substr(0, kLongestQuote));
    size_t least = 2 + typed.size() / 6;
    const std::string* nearest = nullptr;
    for (const std::string& choice : choices) {
        const std::string known = lower_case(choice);
        const bool is_stem = known.starts_with(typed + ".state") || known.ends_with("." + typed);
        const size_t distance = is_stem ? 1 : edit_distance(typed, known);
        if (distance < least) {
            least = distance;
            nearest = &choice;
        }
    }
    if (nearest != nullptr) return "; did you mean '" + *nearest + "'?";
    constexpr size_t kFew = 20;
    if (choices.size() > kFew) return "";
    return "; expected " + word_list(choices, "or");
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const size_t length = character_length(text);
        const std::string_view letter = text.substr(0, length);
        // These two are no characters either, and XML refuses them.
        const bool is_fit = length != 0 && letter != "\uFFFE" && letter != "\uFFFF";
        shown += is_fit ? letter : "\uFFFD";
        text.remove_prefix(std::max<size_t>(length, 1));
    }
    return shown;
}

size_t character_length(std::string_view text) {
    const auto lead = static_cast<uint8_t>(text.front());
    if (lead < 0x80) return lead >= ' ' && lead != 0x7F ? 1 : 0;
    const size_t length = lead < 0xC0 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF8 ? 4 : 0;
    if (length == 0 || length > text.size()) return 0;
    uint32_t code = lead & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((static_cast<uint8_t>(next) & 0xC0U) != 0x80U) return 0;
        code = (code << 6) | (static_cast<uint8_t>(next) & 0x3FU);
    }
    constexpr uint32_t kLeast[] = {0, 0, 0xA0, 0x800, 0x10000};  // 0x80 to 0x9F are controls
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= kLeast[length] && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

}  // namespace menagerie::host
