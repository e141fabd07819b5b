// Several words in a sentence.
#pragma once

#include <span>
#include <string>

namespace menagerie::host {

// "a, b or c", where `last_joint` is "or".
inline std::string word_list(std::span<const std::string> words, const std::string& last_joint) {
    std::string list;
    for (size_t at = 0; at < words.size(); ++at) {
        if (at != 0) list += at + 1 == words.size() ? ' ' + last_joint + ' ' : ", ";
        list += words[at];
    }
    return list;
}

}  // namespace menagerie::host
