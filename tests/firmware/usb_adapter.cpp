// Loaded with LD_PRELOAD, this makes a pseudo-terminal pass for a hardware port, so that the code
// which opens real ports can be tried on the virtual board. It gives the terminal an entry in
// /sys/class/tty, and modem lines.
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>
#include <string_view>

#include "tests/support/preloaded.hpp"

namespace {

// Any symbolic link will do for the entry.
const char* disguised(const char* path) {
    return std::string_view(path).starts_with("/sys/class/tty/pts/") ? "/proc/self" : path;
}

}  // namespace

extern "C" {

int lstat(const char* path, struct stat* status) noexcept {
    return real<int(const char*, struct stat*)>("lstat")(disguised(path), status);
}

// What a library calls for lstat() if it was built with a C library older than 2.33.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __lxstat(int /*version*/, const char* path, struct stat* status) { return lstat(path, status); }

ssize_t readlink(const char* path, char* target, size_t size) noexcept {
    return real<ssize_t(const char*, char*, size_t)>("readlink")(disguised(path), target, size);
}

int ioctl(int file, unsigned long request, ...) noexcept {
    va_list rest;
    va_start(rest, request);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    const int result = real<int(int, unsigned long, ...)>("ioctl")(file, request, argument);
    const bool asks_for_lines =
        request == TIOCMGET || request == TIOCMSET || request == TIOCMBIS || request == TIOCMBIC;
    if (result == 0 || errno != ENOTTY || !asks_for_lines || isatty(file) == 0) return result;
    if (request == TIOCMGET) *static_cast<int*>(argument) = TIOCM_DTR | TIOCM_RTS;
    return 0;
}
}
