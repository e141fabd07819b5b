// The desktop's way to the player's files. file_chooser.cpp also defines app::make_files().
#pragma once

#include <string>

namespace menagerie::native {

// Why the game could not open this file, beginning with its name; empty if it could.
std::string error_in_file(const std::string& path);

}  // namespace menagerie::native
