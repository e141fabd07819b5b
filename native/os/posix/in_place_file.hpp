// A file that is rewritten in place, as the virtual board's EEPROM is.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "native/os/posix/descriptor.hpp"

namespace menagerie::native {

// It is made, with its folder, if it is missing. Opening and writing throw Unavailable.
class InPlaceFile {
  public:
    explicit InPlaceFile(const std::filesystem::path& path);

    // Whether no other process has it. If so, this one has it for as long as the object lives.
    bool claim();
    size_t size() const;
    // Both begin at the file's start. Reading returns whether all of `bytes` were filled.
    bool read(std::span<uint8_t> bytes) const;
    void write(std::span<const uint8_t> bytes);

  private:
    std::filesystem::path path_;
    Descriptor file_;
};

}  // namespace menagerie::native
