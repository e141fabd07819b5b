#include "native/os/system.hpp"

#include <uv.h>
#include <whereami.h>

#include <algorithm>
#include <cstdio>

namespace menagerie::native {

// If the system will not say, the path is empty, which means the current folder.
std::filesystem::path own_folder() {
    const int length = std::max(wai_getExecutablePath(nullptr, 0, nullptr), 0);
    std::string path(length, '\0');
    wai_getExecutablePath(path.data(), length, nullptr);
    return std::filesystem::path(path).parent_path();
}

bool errors_go_to_terminal() { return uv_guess_handle(fileno(stderr)) == UV_TTY; }

}  // namespace menagerie::native
