// What standard C++ cannot do with files: flushing them to the disk, and locking them.
#pragma once

#include <filesystem>
#include <string>

namespace menagerie::native {

// The file that `path` leads to through any symbolic links. It need not exist.
std::filesystem::path behind_links(std::filesystem::path path);

// Writes beside the file, flushes to the disk and renames, so that it is never seen half written.
// On Linux a symbolic link stays, and its target gets the text. Returns "" or the cause.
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
    // Each system has its own. False if another process holds the lock.
    bool try_to_lock(const std::filesystem::path& folder);

    int file_ = -1;  // closing it unlocks
};

}  // namespace menagerie::native
