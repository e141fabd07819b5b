// Loaded into the real desktop game with LD_PRELOAD, to do what a test cannot do from outside.
//
//   MISCHIEF_CLOCK=FILE   the wall clock is off by the number of seconds that FILE holds
//   MISCHIEF_KILL_AT=N    SIGKILL at the Nth step of saving Eva, counted from 0. The steps of each
//                         file are: part way through writing, before flushing, before renaming and
//                         after renaming
//   MISCHIEF_PERCENT=P    how much of a write gets through first
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "tests/support/preloaded.hpp"

namespace {

long setting(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::strtol(value, nullptr, 10) : -1;
}

bool is_evas(const char* path) { return strcasestr(path, "/menagerie/pet.") != nullptr; }

bool is_evas(int handle) {
    char link[32];
    char path[4096] = {};
    std::snprintf(link, sizeof link, "/proc/self/fd/%d", handle);
    return readlink(link, path, sizeof path - 1) > 0 && is_evas(path);
}

bool is_fatal_step() {
    static long steps = 0;
    return steps++ == setting("MISCHIEF_KILL_AT");
}

void take_step() {
    if (is_fatal_step()) std::raise(SIGKILL);
}

long clock_error_seconds() {
    const char* file = std::getenv("MISCHIEF_CLOCK");
    const int handle = file != nullptr ? open(file, O_RDONLY | O_CLOEXEC) : -1;
    if (handle < 0) return 0;
    char digits[32] = {};
    const bool has_read = read(handle, digits, sizeof digits - 1) > 0;
    close(handle);
    return has_read ? std::strtol(digits, nullptr, 10) : 0;
}

}  // namespace

extern "C" {

ssize_t write(int handle, const void* bytes, size_t count) {
    const auto next = real<decltype(write)>("write");
    if (is_evas(handle) && is_fatal_step()) {
        next(handle, bytes, count * setting("MISCHIEF_PERCENT") / 100);
        std::raise(SIGKILL);
    }
    return next(handle, bytes, count);
}

int fsync(int handle) {
    if (is_evas(handle)) take_step();
    return real<int(int)>("fsync")(handle);
}

int rename(const char* from, const char* to) noexcept {
    if (is_evas(to)) take_step();
    const int result = real<int(const char*, const char*)>("rename")(from, to);
    if (is_evas(to)) take_step();
    return result;
}

int clock_gettime(clockid_t clock, timespec* time) noexcept {
    static const auto kNext = real<int(clockid_t, timespec*)>("clock_gettime");
    const int result = kNext(clock, time);
    if (clock == CLOCK_REALTIME) time->tv_sec += clock_error_seconds();
    return result;
}
}
