// What a parser of lines of words needs: choices, numbers, and refusals that name the line.
#pragma once

#include "app/recording/recording_words.hpp"
#include "app/text/text_file.hpp"

namespace menagerie::host {

// Each method that returns a bool returns false once it has noted a failure.
class WordReader {
  protected:
    explicit WordReader(std::string_view text) : lines_(text) {}

    bool fail_at(size_t line, const std::string& cause);
    bool fail(const std::string& cause) { return fail_at(lines_.number(), cause); }

    std::string_view word(size_t index) const { return lines_.words()[index]; }
    size_t word_count() const { return lines_.words().size(); }

    // `form` shows how to write the line.
    bool needs_words(size_t count, std::string_view form);
    // A `line` of 0 is the current one.
    bool choose(std::string_view text, const Words& choices, std::string_view what, uint8_t& index,
                size_t line = 0);
    bool number(std::string_view text, std::string_view what, uint64_t least, uint64_t most,
                uint64_t& value);

    WordLines lines_;
    Failure failure_;
};

}  // namespace menagerie::host
