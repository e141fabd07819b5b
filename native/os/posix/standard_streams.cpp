#include "native/os/posix/standard_streams.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

#include "native/os/channel.hpp"

namespace menagerie::native {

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

}  // namespace menagerie::native
