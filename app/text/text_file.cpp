#include "app/text/text_file.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <numeric>

#include "app/text/word_list.hpp"

namespace menagerie::host {
namespace {

constexpr char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool is_high_half(char16_t unit) { return (unit & 0xFC00) == 0xD800; }
constexpr bool is_low_half(char16_t unit) { return (unit & 0xFC00) == 0xDC00; }

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](size_t at) -> char16_t {
        if (at + 1 >= bytes.size()) return 0;
        return static_cast<uint8_t>(bytes[at + (big_endian ? 0 : 1)]) << 8 |
               static_cast<uint8_t>(bytes[at + (big_endian ? 1 : 0)]);
    };
    std::string text;
    text.reserve(bytes.size() / 2);
    for (size_t at = 0; at + 1 < bytes.size();) {
        // Half an emoji, which an editor may leave in a comment, must not take the line's end too.
        const std::u16string units{unit_at(at), unit_at(at + 2)};
        const bool is_pair = is_high_half(units[0]) && is_low_half(units[1]);
        if (is_pair)
            utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
        if (!is_pair) utf8::unchecked::append(units[0], std::back_inserter(text));
        at += (is_pair ? 2 : 1) * sizeof(char16_t);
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
    constexpr size_t kLongest = 4;
    const char* end = text.data() + std::min(text.size(), kLongest);
    const char* after = text.data();
    if (utf8::find_invalid(after, end) == after) return 0;
    const uint32_t code = utf8::unchecked::next(after);
    const bool is_control = code < ' ' || (code >= 0x7F && code < 0xA0);
    return is_control ? 0 : after - text.data();
}

}  // namespace menagerie::host
