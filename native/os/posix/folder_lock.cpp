#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

#include "native/os/disk.hpp"

namespace menagerie::native {

bool FolderLock::try_to_lock(const std::filesystem::path& folder) {
    if (file_ < 0) file_ = open((folder / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return flock(file_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace menagerie::native
