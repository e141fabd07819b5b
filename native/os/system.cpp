#include "native/os/system.hpp"

#include <poll.h>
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

bool standard_input_stays_quiet(std::chrono::milliseconds patience) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, static_cast<int>(patience.count())) == 0;
}

size_t read_standard_input(std::span<uint8_t> bytes) {
    for (;;) {
        const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (count >= 0) return static_cast<size_t>(count);
        if (errno != EINTR) throw Unavailable("cannot read standard input");
    }
}

void write_standard_output(std::span<const uint8_t> bytes) {
    if (write(STDOUT_FILENO, bytes.data(), bytes.size()) != std::ssize(bytes))
        throw Unavailable("cannot write to standard output");
}

void hand_over_to(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    execv(words[0], words.data());
    throw Unavailable("cannot start " + command[0] + ": " + std::strerror(errno));
}

}  // namespace menagerie::native
