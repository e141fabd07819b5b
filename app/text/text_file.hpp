// Reads text as people write it: any common encoding and line ending, with comments and stray
// spaces. Recordings and pet codes both come through here.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/text/result.hpp"

namespace menagerie::host {

inline constexpr char kEmptyFile[] = "the file is empty";

// Gives UTF-8 with '\n' line ends and plain spaces. Refuses empty and binary files. It works in
// place, so a large file that is moved in takes no more memory.
Result<std::string> decode_text(std::string bytes);

// Walks the lines of decoded text that have something before their '#'.
class WordLines {
  public:
    // No format has a line of so many words, so those after them are left out.
    static constexpr size_t kMostWords = 4096;

    explicit WordLines(std::string_view text) : rest_(text) {}

    bool next();
    const std::vector<std::string_view>& words() const { return words_; }
    // From 1. After the last line with words, it stays there.
    size_t number() const { return number_; }

  private:
    std::string_view rest_;
    std::vector<std::string_view> words_;
    size_t number_ = 1;
    size_t lines_read_ = 0;
};

Failure at_line(size_t number, const std::string& cause);

std::string lower_case(std::string_view text);
bool same_word(std::string_view a, std::string_view b);

// A user's word in quotes, cut short and made safe for a terminal.
std::string in_quotes(std::string_view word);

// The whole text, with U+FFFD for each control character and each byte that is not UTF-8.
std::string printable(std::string_view text);

// "; did you mean 'feed'?" for a near miss, and otherwise the choices if they are few.
std::string suggestion(std::string_view word, std::span<const std::string> choices);

// The length of the UTF-8 character that `text` begins with; 0 if it is malformed or a control.
size_t character_length(std::string_view text);

}  // namespace menagerie::host
