#include "native/os/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <thread>

#include "native/os/channel.hpp"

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

int open_or_create(const fs::path& path) {
    std::error_code ignored;  // open() then names the cause
    fs::create_directories(path.parent_path(), ignored);
    return ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644);
}

}  // namespace

fs::path behind_links(fs::path path) {
    constexpr int kMostLinks = 40;
    std::error_code error;
    for (int links = 0; links < kMostLinks && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

std::string write_atomically(const fs::path& path, const std::string& text) {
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

InPlaceFile::InPlaceFile(const fs::path& path)
    : path_(path), file_(open_or_create(path), "cannot open " + path.string()) {}

bool InPlaceFile::claim() { return ::flock(file_, LOCK_EX | LOCK_NB) == 0; }

size_t InPlaceFile::size() const { return static_cast<size_t>(::lseek(file_, 0, SEEK_END)); }

bool InPlaceFile::read(std::span<uint8_t> bytes) const {
    return ::pread(file_, bytes.data(), bytes.size(), 0) == std::ssize(bytes);
}

void InPlaceFile::write(std::span<const uint8_t> bytes) {
    if (::pwrite(file_, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
        throw Unavailable("cannot write " + path_.string() + ": " + std::strerror(errno));
    }
}

}  // namespace menagerie::native
