#include "native/os/posix/in_place_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "native/os/channel.hpp"

namespace menagerie::native {
namespace {

namespace fs = std::filesystem;

int open_or_create(const fs::path& path) {
    std::error_code ignored;  // open() then names the cause
    fs::create_directories(path.parent_path(), ignored);
    return ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644);
}

}  // namespace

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
