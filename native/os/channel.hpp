// A line to something that serves the link protocol: a child process, a serial port, or the core
// itself in this process.
#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <stdexcept>

namespace menagerie::native {

// A target or device cannot be started, or stopped answering. The command exits with status 3.
struct Unavailable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A child process ended.
struct Stopped : Unavailable {
    using Unavailable::Unavailable;
};

// The user's arguments or files are at fault. The command exits with status 2.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Both calls throw Unavailable once the other end is gone.
class Channel {
  public:
    virtual ~Channel() = default;
    virtual void send(std::span<const uint8_t> bytes) = 0;
    // Returns how many bytes arrived: 0 if none did in time.
    virtual size_t receive(std::span<uint8_t> bytes, std::chrono::milliseconds patience) = 0;
    // Whether no byte is ever lost, and the other end cannot restart unseen. A serial line is not.
    virtual bool is_reliable() const { return false; }
    // Whether a reply takes longer to come than to make.
    virtual bool has_round_trips() const { return true; }
    // Unlike the steady clock, this goes on while the computer sleeps, as the other end's does.
    virtual std::chrono::system_clock::time_point now() const {
        return std::chrono::system_clock::now();
    }
};

}  // namespace menagerie::native
