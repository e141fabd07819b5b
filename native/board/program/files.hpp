// The virtual board's two connections to the operating system: its EEPROM file and its serial port.
#pragma once

#include <filesystem>

#include "native/board/board.hpp"
#include "native/os/disk.hpp"
#include "native/os/pseudo_terminal.hpp"

namespace menagerie::board {

// 1,024 raw bytes, as avrdude reads them from a chip. A new file is blank. Only one board at a
// time can have it.
class EepromFile {
  public:
    // In the data folder of the program that the image is named after.
    static std::filesystem::path default_path(const std::filesystem::path& image);

    explicit EepromFile(const std::filesystem::path& path);

    const Eeprom::Contents& contents() const { return contents_; }
    void update(const Eeprom::Contents& contents);

  private:
    native::InPlaceFile file_;
    Eeprom::Contents contents_ = Eeprom::blank();
};

// The UART as a pseudo-terminal, which programs open as they would a serial port.
class Terminal {
  public:
    const std::string& path() const { return port_.path(); }
    // Moves bytes both ways.
    void exchange(Board& board);

  private:
    native::PseudoTerminal port_;
};

}  // namespace menagerie::board
