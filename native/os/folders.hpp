// Where each operating system keeps a user's files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

namespace menagerie::native {

enum class System : uint8_t { Linux, MacOs, Windows };
// Gives a variable's value, or "" if it is not set.
using Environment = std::function<std::string(const char* name)>;

// Where the program of this name saves, and no other does. Empty if the environment names no home.
std::filesystem::path data_folder(const std::string& program);
std::filesystem::path data_folder(const std::string& program, System system,
                                  const Environment& environment);

// Empty if the environment names none.
std::filesystem::path home_folder();

}  // namespace menagerie::native
