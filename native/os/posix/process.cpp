#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <iostream>

#include "native/os/system.hpp"

namespace menagerie::native {

// Here a program begins with its parent's streams, and they carry plain bytes.
void join_terminal() {}

void show_error(const std::string& program, const std::string& message) {
    std::cerr << program << ": " << message << '\n';
}

std::string advice_on_missing_part(const std::string& command) { return command + " makes it"; }

void hand_over_to(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    execv(words[0], words.data());
    throw Unavailable("cannot start " + command[0] + ": " + std::strerror(errno));
}

}  // namespace menagerie::native
