// The user's files, as the commands and the desktop game read and name them.
#pragma once

#include <filesystem>

#include "app/text/result.hpp"

namespace menagerie::native {

// "-" is standard input. It stops just past `most_bytes`, so that the caller's parser can refuse
// even an endless input for its size.
host::Result<std::string> read_file(const std::filesystem::path& file, size_t most_bytes);

// "eva.txt" if there is no such file, or else "eva-2.txt", and so on.
std::filesystem::path unused_name(const std::filesystem::path& wish);

}  // namespace menagerie::native
