// The far end of a serial port that a test makes up.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>

namespace menagerie::testing {

class PseudoTerminal {
  public:
    PseudoTerminal() : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
        if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0) {
            throw std::runtime_error("cannot make a pseudo-terminal");
        }
        path_ = ptsname(master_);
        slave_ = open(path_.c_str(), O_RDWR | O_NOCTTY);  // so that it outlives each user
    }
    ~PseudoTerminal() {
        close(slave_);
        close(master_);
    }
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;

    const std::string& path() const { return path_; }

    std::optional<uint8_t> read_byte(int patience_ms) const {
        pollfd request{master_, POLLIN, 0};
        uint8_t byte = 0;
        if (poll(&request, 1, patience_ms) <= 0 || read(master_, &byte, 1) != 1) return {};
        return byte;
    }

    void write_bytes(const std::string& bytes) const {
        if (write(master_, bytes.data(), bytes.size()) != std::ssize(bytes)) {
            throw std::runtime_error("cannot write to the pseudo-terminal");
        }
    }

  private:
    int master_;
    int slave_ = -1;
    std::string path_;
};

}  // namespace menagerie::testing
