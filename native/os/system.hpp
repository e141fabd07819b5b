// What the command line needs from the operating system. A port to another one replaces
// system.cpp and child_process.cpp.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "native/targets/channel.hpp"

namespace menagerie::native {

// The folder that this program is in.
std::filesystem::path own_folder();

bool errors_go_to_terminal();

// Starts a program, found on the PATH, and talks to its standard input and output. It shares our
// standard error, and ends with the channel.
std::unique_ptr<Channel> start_child(const std::vector<std::string>& command);

}  // namespace menagerie::native
