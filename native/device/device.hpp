// The commands that talk to a console on a serial port, and the one that starts the virtual board.
// They throw Unavailable or BadInput, and return the exit status.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "native/os/system.hpp"

namespace menagerie::native {

// What messages call the console.
inline std::string chip_on(const std::string& port) { return "the chip on " + port; }

// Copies the pet from the chip to a file, or to standard output for "-".
int device_pull(const std::string& port, const std::string& file);
// Gives the chip the pet in a file, or on standard input for "-". The one who was there is first
// written to a file in the current folder.
int device_push(const std::string& port, const std::string& file);
// Prints the chip's transitions as they happen, until interrupted.
int device_watch(const std::string& port);

// Runs menagerie-board with these arguments, on the built image unless they name another.
int run_board(const std::vector<std::string>& arguments);

}  // namespace menagerie::native
