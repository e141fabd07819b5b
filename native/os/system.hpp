// Processes and ports. A port to another operating system replaces the .cpp files of this folder.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "native/os/channel.hpp"

namespace menagerie::native {

// The folder that this program is in.
std::filesystem::path own_folder();

bool errors_go_to_terminal();

// Standard input and output as bytes, with no buffer between. Reading and writing throw
// Unavailable.
bool standard_input_stays_quiet(std::chrono::milliseconds patience);
// Waits for at least one byte, and returns how many came: 0 at the end of the input.
size_t read_standard_input(std::span<uint8_t> bytes);
void write_standard_output(std::span<const uint8_t> bytes);

// Whether a child shares our standard error.
enum class ChildErrors : uint8_t { Shown, Hidden };
// Starts a program, found on the PATH, and talks to its standard input and output. It ends with the
// channel.
std::unique_ptr<Channel> start_child(const std::vector<std::string>& command,
                                     ChildErrors errors = ChildErrors::Shown);

// Becomes the program at the path command[0], or throws Unavailable.
[[noreturn]] void hand_over_to(std::vector<std::string> command);

// At the link's baud rate, and for this program alone. Throws Unavailable.
std::unique_ptr<Channel> open_serial(const std::string& port);

}  // namespace menagerie::native
