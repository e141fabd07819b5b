// What standard C++ cannot do with files: flushing them to the disk, and locking them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "native/os/descriptor.hpp"

namespace menagerie::native {

// The file that `path` leads to through any symbolic links. It need not exist.
std::filesystem::path behind_links(std::filesystem::path path);

// Writes beside the file, flushes to the disk and renames, so that it is never seen half written.
// A symbolic link stays, and its target gets the text. Returns "" or the cause.
std::string write_atomically(const std::filesystem::path& path, const std::string& text);

// Makes other processes that lock the same folder wait for as long as it lives, or its process
// does.
class FolderLock {
  public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

  private:
    int handle_;
};

// A file that is rewritten in place. It is made, with its folder, if it is missing. Opening and
// writing throw Unavailable.
class InPlaceFile {
  public:
    explicit InPlaceFile(const std::filesystem::path& path);

    // Whether no other process has it. If so, this one has it for as long as the object lives.
    bool claim();
    size_t size() const;
    // Both begin at the file's start. Reading returns whether all of `bytes` were filled.
    bool read(std::span<uint8_t> bytes) const;
    void write(std::span<const uint8_t> bytes);

  private:
    std::filesystem::path path_;
    Descriptor file_;
};

}  // namespace menagerie::native
