// Files on the desktop: where saves live, and reading and writing that survive a crash.
// keep_posix.cpp has the parts that a port to another system replaces.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "app/keep/storage.hpp"
#include "native/targets/files.hpp"

namespace menagerie::native {

enum class System : uint8_t { Linux, MacOs, Windows };
// Gives a variable's value, or "" if it is not set.
using Environment = std::function<std::string(const char* name)>;

std::string from_environment(const char* name);

// Empty if the environment names no home.
std::filesystem::path data_folder(System system, const Environment& environment);

// Each text is the file NAME.txt in `folder`, which is made when it is first needed.
std::unique_ptr<app::keep::Storage> folder_storage(std::filesystem::path folder);

// The file that `path` leads to through any symbolic links. It need not exist.
std::filesystem::path behind_links(std::filesystem::path path);

// Writes beside the file, flushes to the disk and renames, so that it is never seen half written.
// A symbolic link stays, and its target gets the text.
app::keep::Trouble write_atomically(const std::filesystem::path& path, const std::string& text);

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

}  // namespace menagerie::native
