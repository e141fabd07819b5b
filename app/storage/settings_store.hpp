// The Preferences in a Storage. Any window may write them, and none undoes the changes of another.
#pragma once

#include "app/storage/preferences.hpp"
#include "app/storage/safe_slot.hpp"

namespace menagerie::app {

class SettingsStore {
  public:
    explicit SettingsStore(Storage& storage);

    Preferences open_preferences();
    // Writes only what this window has changed, and leaves all that is now stored in `preferences`.
    Trouble save_preferences(Preferences& preferences);

    // What the player should be told about the saves that were opened, once.
    std::vector<std::string> take_notices();

  private:
    Storage& storage_;
    SafeSlot slot_;
    Preferences known_;  // as this window last read or wrote them
    bool has_news_of_newer_ = false;
};

}  // namespace menagerie::app
