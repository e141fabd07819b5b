// Processes and ports. Libraries do most of it; the rest is written twice, in posix/ and windows/.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "native/os/channel.hpp"

namespace menagerie::native {

// The folder that this program is in.
std::filesystem::path own_folder();
// What to tell someone who lacks a part of the program that `command` builds.
std::string advice_on_missing_part(const std::string& command);

// For main() to call first. After it, the standard streams carry plain bytes, to and from whatever
// started the program.
void join_terminal();
bool errors_go_to_terminal();
// Writes "PROGRAM: MESSAGE" to standard error. A Windows program that was started by a double click
// has none, and shows a message box.
void show_error(const std::string& program, const std::string& message);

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
