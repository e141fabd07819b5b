#include "native/os/system.hpp"

#include <unistd.h>

namespace menagerie::native {

std::filesystem::path own_folder() {
    std::error_code unknown;  // then the path is empty, which means the current folder
    return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace menagerie::native
