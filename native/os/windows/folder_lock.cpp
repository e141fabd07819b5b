#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include "native/os/disk.hpp"

namespace menagerie::native {

// Windows cannot lock a folder, so a file in it is opened for this process alone.
bool FolderLock::try_to_lock(const std::filesystem::path& folder) {
    file_ = _wsopen((folder / "lock").c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW,
                    _S_IREAD | _S_IWRITE);
    return file_ >= 0 || _doserrno != ERROR_SHARING_VIOLATION;
}

}  // namespace menagerie::native
