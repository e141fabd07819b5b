#include "native/os/posix/pseudo_terminal.hpp"

#include <fcntl.h>
#include <sys/inotify.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "native/os/channel.hpp"

namespace menagerie::native {
namespace {

std::string unlocked_name(int master) {
    const char* name = grantpt(master) == 0 && unlockpt(master) == 0 ? ptsname(master) : nullptr;
    if (name == nullptr) throw Unavailable("cannot set up a pseudo-terminal");
    return name;
}

}  // namespace

PseudoTerminal::PseudoTerminal()
    : master_(posix_openpt(O_RDWR | O_NOCTTY), "cannot open a pseudo-terminal"),
      path_(unlocked_name(master_)),
      slave_(open(path_.c_str(), O_RDWR | O_NOCTTY), "cannot open " + path_),
      openings_(inotify_init1(IN_NONBLOCK), "cannot watch " + path_) {
    inotify_add_watch(openings_, path_.c_str(), IN_OPEN);
    termios settings{};
    tcgetattr(slave_, &settings);
    cfmakeraw(&settings);
    cfsetspeed(&settings, B38400);
    tcsetattr(slave_, TCSANOW, &settings);
    fcntl(master_, F_SETFL, O_NONBLOCK);
}

void PseudoTerminal::send(std::span<const uint8_t> bytes) {
    if (!bytes.empty() && write(master_, bytes.data(), bytes.size()) < 0) tcflush(slave_, TCIFLUSH);
}

size_t PseudoTerminal::receive(std::span<uint8_t> bytes) {
    const ssize_t count = read(master_, bytes.data(), bytes.size());
    return count > 0 ? static_cast<size_t>(count) : 0;
}

bool PseudoTerminal::was_opened() {
    std::array<char, 64 * sizeof(inotify_event)> events{};
    return read(openings_, events.data(), events.size()) > 0;
}

unsigned PseudoTerminal::baud() const {
    termios settings{};
    tcgetattr(slave_, &settings);
    switch (cfgetospeed(&settings)) {
        case B9600: return 9600;
        case B19200: return 19200;
        case B38400: return 38400;
        case B57600: return 57600;
        case B115200: return 115200;
        default: return 300;
    }
}

}  // namespace menagerie::native
