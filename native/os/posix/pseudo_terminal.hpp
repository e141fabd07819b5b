// A port that other programs open as they would a serial one. No call waits.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "native/os/posix/descriptor.hpp"

namespace menagerie::native {

class PseudoTerminal {
  public:
    // Throws Unavailable.
    PseudoTerminal();

    const std::string& path() const { return path_; }
    // What nobody reads is lost, as on a wire.
    void send(std::span<const uint8_t> bytes);
    // Returns how many bytes had arrived.
    size_t receive(std::span<uint8_t> bytes);
    // Whether a program has opened it since this was last asked.
    bool was_opened();
    // The speed that the program has set. One that no bootloader uses counts as 300.
    unsigned baud() const;

  private:
    Descriptor master_;
    std::string path_;
    Descriptor slave_;  // held open, so that the port outlives each program that uses it
    Descriptor openings_;
};

}  // namespace menagerie::native
