// A board's UART as a pseudo-terminal, which programs open as they would a serial port.
#pragma once

#include "native/board/board.hpp"
#include "native/os/posix/pseudo_terminal.hpp"

namespace menagerie::board {

class Terminal {
  public:
    const std::string& path() const { return port_.path(); }
    // Moves bytes both ways, at the speed that the program has set. Opening the port resets an Uno.
    // Returns whether that happened.
    bool exchange(Board& board);

  private:
    native::PseudoTerminal port_;
};

}  // namespace menagerie::board
