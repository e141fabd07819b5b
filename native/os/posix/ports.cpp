// libserialport takes only the ports that the kernel lists as hardware, so the pseudo-terminal of a
// virtual board is opened here.
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "core/link/frame.hpp"
#include "native/os/posix/descriptor.hpp"
#include "native/os/serial_port.hpp"

namespace menagerie::native {
namespace {

static_assert(link::kBaudRate == 38400, "VirtualPort names the rate as B38400");

class VirtualPort final : public Channel {
  public:
    explicit VirtualPort(const std::string& path)
        : path_(path),
          file_(open(path.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC),
                "cannot open " + path) {
        termios settings{};
        if (tcgetattr(file_, &settings) != 0) throw Unavailable(path_ + " is not a serial port");
        if (!claim_port(file_)) refuse_port(path_);
        cfmakeraw(&settings);
        cfsetspeed(&settings, B38400);
        tcsetattr(file_, TCSANOW, &settings);
        tcflush(file_, TCIOFLUSH);
    }

    void send(std::span<const uint8_t> bytes) override {
        while (!bytes.empty()) {
            if (!is_ready(POLLOUT, kSendPatience)) throw Unavailable(path_ + " takes no data");
            bytes = bytes.subspan(checked(write(file_, bytes.data(), bytes.size())));
        }
    }

    size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds patience) override {
        return is_ready(POLLIN, patience) ? checked(read(file_, bytes.data(), bytes.size())) : 0;
    }

  private:
    bool is_ready(short event, std::chrono::milliseconds patience) const {
        pollfd request{file_, event, 0};
        return poll(&request, 1, static_cast<int>(patience.count())) > 0;
    }

    size_t checked(ssize_t count) const {
        if (count > 0) return count;
        if (count < 0 && (errno == EAGAIN || errno == EINTR)) return 0;
        throw Unavailable(path_ + " was unplugged");
    }

    std::string path_;
    Descriptor file_;
};

}  // namespace

std::unique_ptr<Channel> open_virtual_port(const std::string& name) {
    return std::make_unique<VirtualPort>(name);
}

bool claim_port(intptr_t handle) { return flock(static_cast<int>(handle), LOCK_EX | LOCK_NB) == 0; }

void refuse_port(const std::string& name) {
    const int error = errno;
    if (error == EWOULDBLOCK || error == EBUSY)
        throw Unavailable(name + " is in use by another program");
    throw Unavailable("cannot open " + name + ": " + std::strerror(error) +
                      (error == EACCES ? "; on Debian and Ubuntu, join the group dialout" : ""));
}

}  // namespace menagerie::native
