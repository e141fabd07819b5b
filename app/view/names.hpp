// A name from the rules, as a player reads it.
#pragma once

#include <cctype>
#include <string>

namespace menagerie::app {

// "StandBy" gives "Stand by".
inline std::string spaced_out(const std::string& name) {
    std::string words;
    for (const unsigned char letter : name) {
        const bool new_word = !words.empty() && std::isupper(letter) != 0;
        if (new_word) words += ' ';
        words += static_cast<char>(new_word ? std::tolower(letter) : letter);
    }
    return words;
}

}  // namespace menagerie::app
