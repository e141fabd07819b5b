#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "core/link/frame.hpp"
#include "native/os/system.hpp"

namespace menagerie::native {
namespace {

static_assert(link::kBaudRate == 38400, "set_up() names the rate as B38400");
constexpr std::chrono::milliseconds kSendPatience{2000};

class SerialPort final : public Channel {
  public:
    explicit SerialPort(const std::string& path)
        : path_(path), file_(open(path.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)) {
        if (file_ >= 0) return;
        const std::string hint =
            errno == EACCES ? "; on Debian and Ubuntu, join the group dialout" : "";
        throw Unavailable("cannot open " + path + ": " + std::strerror(errno) + hint);
    }
    ~SerialPort() override { close(file_); }
    SerialPort(const SerialPort&) = delete;
    SerialPort& operator=(const SerialPort&) = delete;

    void set_up() {
        termios settings{};
        if (tcgetattr(file_, &settings) != 0) throw Unavailable(path_ + " is not a serial port");
        if (flock(file_, LOCK_EX | LOCK_NB) != 0) {
            throw Unavailable(path_ + " is in use by another program");
        }
        cfmakeraw(&settings);
        cfsetspeed(&settings, B38400);
        // Without HUPCL, a board whose reset is wired to DTR is not reset by every command.
        settings.c_cflag = (settings.c_cflag | CLOCAL | CREAD) & ~(CSTOPB | CRTSCTS | HUPCL);
        if (tcsetattr(file_, TCSANOW, &settings) != 0) {
            throw Unavailable("cannot set " + path_ + " to 38,400 baud: " + std::strerror(errno));
        }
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
    int file_;
};

}  // namespace

std::unique_ptr<Channel> open_serial(const std::string& port) {
    auto serial = std::make_unique<SerialPort>(port);
    serial->set_up();
    return serial;
}

}  // namespace menagerie::native
