#include "app/recording/word_reader.hpp"

#include <charconv>

namespace menagerie::host {

bool WordReader::fail_at(size_t line, const std::string& cause) {
    failure_ = at_line(line, cause);
    return false;
}

bool WordReader::needs_words(size_t count, std::string_view form) {
    if (word_count() == count) return true;
    const std::string problem =
        word_count() < count ? "something is missing" : "unexpected " + in_quotes(word(count));
    return fail(problem + "; write '" + std::string(form) + "'");
}

bool WordReader::choose(std::string_view text, const Words& choices, std::string_view what,
                        uint8_t& index, size_t line) {
    for (index = 0; index < choices.size(); ++index) {
        if (same_word(text, choices[index])) return true;
    }
    return fail_at(
        line != 0 ? line : lines_.number(),
        "unknown " + std::string(what) + ' ' + in_quotes(text) + suggestion(text, choices));
}

bool WordReader::number(std::string_view text, std::string_view what, uint64_t least, uint64_t most,
                        uint64_t& value) {
    const bool negative = text.starts_with('-');
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data() + (negative ? 1 : 0), last, value);
    const bool is_whole = error != std::errc::invalid_argument && end == last;
    if (is_whole && !negative && error == std::errc{} && value >= least && value <= most) {
        return true;
    }
    return fail(std::string(what) + ' ' + in_quotes(text) +
                (is_whole ? " is out of range" : " is not a whole number") + "; it runs from " +
                std::to_string(least) + " to " + std::to_string(most));
}

}  // namespace menagerie::host
