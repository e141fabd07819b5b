// Where the other two targets are: beside this program in a build tree, or where they were
// installed. Each call throws Unavailable, naming the places tried, if the file is in none.
#pragma once

#include <filesystem>

#include "native/os/system.hpp"
#include "native/targets/boards.hpp"

namespace menagerie::native {

// MENAGERIE_FIRMWARE overrides this. `folder` is that of the command, if this program is not it.
std::filesystem::path firmware_image(const std::string& board,
                                     const std::filesystem::path& folder = own_folder(),
                                     ImageId image = ImageId::Usual);
// Whether a second image was built, and MENAGERIE_FIRMWARE does not name one in its place.
bool has_second_image(const std::string& board);
// MENAGERIE_WASM overrides this: the script that serves the link protocol under Node.
std::filesystem::path wasm_link_script();
// MENAGERIE_BOARD overrides this.
std::filesystem::path board_program();

}  // namespace menagerie::native
