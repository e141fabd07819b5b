#include "native/os/system.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace menagerie::native {

std::filesystem::path own_folder() {
    std::error_code unknown;  // then the path is empty, which means the current folder
    return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

void hand_over_to(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    execv(words[0], words.data());
    throw Unavailable("cannot start " + command[0] + ": " + std::strerror(errno));
}

}  // namespace menagerie::native
