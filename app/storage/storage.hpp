// Where a platform keeps named texts between visits: the browser's storage, or a folder.
// web/storage.cpp and native/desktop/folder_storage.cpp implement it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/text/result.hpp"

namespace menagerie::app {

// Empty on success, and otherwise the cause in words for the player.
using Trouble = std::string;

class Storage {
  public:
    virtual ~Storage() = default;

    // Holds no value if there is no such text. It may stop reading after kMaxStoredBytes + 1.
    virtual host::Result<std::optional<std::string>> read(const std::string& name) = 0;
    // Whatever happens meanwhile, the name then holds all of the old text or all of the new.
    virtual Trouble write(const std::string& name, const std::string& text) = 0;
    virtual Trouble rename(const std::string& from, const std::string& to) = 0;
    virtual Trouble remove(const std::string& name) = 0;
    // Of every text, in any order.
    virtual std::vector<std::string> names() = 0;
    // Where a player finds the text of that name.
    virtual std::string place_of(const std::string& name) = 0;

    // Other windows wait between these two, where the platform can make them.
    virtual void lock() {}
    virtual void unlock() {}
    // Asks the platform never to clear this storage to make room.
    virtual void ask_to_persist() {}
    // Whether it has declined to promise that.
    virtual bool may_be_evicted() { return false; }
};

// Holds a Storage's lock for as long as it lives.
class StorageLock {
  public:
    explicit StorageLock(Storage& storage) : storage_(storage) { storage_.lock(); }
    ~StorageLock() { storage_.unlock(); }
    StorageLock(const StorageLock&) = delete;
    StorageLock& operator=(const StorageLock&) = delete;

  private:
    Storage& storage_;
};

std::unique_ptr<Storage> make_storage();

}  // namespace menagerie::app
