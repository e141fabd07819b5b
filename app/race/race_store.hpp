// Best runs and the PlayDiary in a Storage. Any window may write them, and each write begins by
// reading, so none undoes another's. What cannot be stored still lasts for the visit.
#pragma once

#include "app/race/race_texts.hpp"
#include "app/storage/safe_slot.hpp"

namespace menagerie::app {

class RaceStore {
  public:
    explicit RaceStore(Storage& storage) : storage_(storage) {}

    // As last read or written. The best run is null if there is none.
    const PlayDiary& diary() const { return diary_; }
    const host::Challenge* best_run(GameId game, uint8_t rules) const;

    // These two take in what other windows have stored.
    void read_diary();
    void read_best_run(GameId game, uint8_t rules);

    // Keeps it if it beats the best so far.
    Trouble offer_run(const host::Challenge& run);
    Trouble add_day(Day day);
    Trouble choose_mode(GameId game, uint8_t rules);

    // What the player should be told about damage, once.
    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  private:
    // The caller of these three holds the lock.
    SafeSlot open(std::string name, std::string subject, SafeSlot::Check check);
    SafeSlot open_diary();
    SafeSlot open_run(GameId game, uint8_t rules);
    void keep_if_better(const host::Challenge& run);

    Storage& storage_;
    PlayDiary diary_;
    std::vector<host::Challenge> runs_;
    std::vector<std::string> notices_;
};

}  // namespace menagerie::app
