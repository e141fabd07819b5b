// The parts of keep_disk.hpp that standard C++ cannot do: flushing to the disk, and locking.
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <thread>

#include "native/desktop/keep_disk.hpp"

namespace menagerie::native {
namespace {

namespace fs = std::filesystem;

// Some file systems cannot flush, and say so with EINVAL.
bool flush(int handle) { return ::fsync(handle) == 0 || errno == EINVAL; }

// Returns 0, or the number of the error.
int write_whole(const fs::path& file, std::string_view text) {
    const int handle = ::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (handle < 0) return errno;
    while (!text.empty()) {
        const ssize_t count = ::write(handle, text.data(), text.size());
        if (count < 0 && errno != EINTR) break;
        if (count > 0) text.remove_prefix(count);
    }
    const int error = text.empty() && flush(handle) ? 0 : errno;
    return ::close(handle) == 0 || error != 0 ? error : errno;
}

int open_folder(const fs::path& folder) {
    return ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

}  // namespace

app::keep::Trouble write_atomically(const fs::path& path, const std::string& text) {
    const fs::path file = behind_links(path);
    const fs::path draft = file.string() + ".part";
    int error = write_whole(draft, text);
    if (error == 0 && std::rename(draft.c_str(), file.c_str()) != 0) error = errno;
    if (error != 0) {
        ::unlink(draft.c_str());
        return "cannot write " + file.string() + ": " + std::strerror(error);
    }
    // The new name outlasts a power cut only once the folder is flushed too.
    if (const int folder = open_folder(file.parent_path()); folder >= 0) {
        flush(folder);
        ::close(folder);
    }
    return "";
}

// It gives up after a while, so that a stopped process cannot freeze this one.
FolderLock::FolderLock(const fs::path& folder) : handle_(open_folder(folder)) {
    constexpr auto kPause = std::chrono::milliseconds(2);
    constexpr int kTries = 1000;
    for (int tried = 0; tried < kTries; ++tried) {
        if (::flock(handle_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
        std::this_thread::sleep_for(kPause);
    }
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) ::close(handle_);
}

}  // namespace menagerie::native
