// Holds the App's kept game in step with the PetStore and with the wall clock: it opens her, lives
// the time that she missed, and saves after each change. It draws nothing.
#pragma once

#include "app/app.hpp"
#include "app/kept/pet_store.hpp"
#include "app/kept/rewards.hpp"

namespace menagerie::app {

// A pet who is to become the player's.
struct Newcomer {
    StoredPet stored;
    std::optional<Setup> birth{};  // if she is newborn, her recording begins with this
    std::string place{};           // on the shelf, if she comes from there
};

class Autosaver {
  public:
    Autosaver(App& app, Storage& storage);

    // As the Feature calls of the same names.
    void update();
    void leaving();
    void time_missed(uint64_t milliseconds);

    // Takes her over, if another window has her.
    void bring_here();
    // Does not ask. The one who was there goes on the shelf, and the one at `falling` leaves it.
    void take_in(const Newcomer& newcomer, const std::string& falling = {});
    // Puts her on the shelf, and gives the action that turns her world into that of her heir. It
    // does neither unless `is_ready` holds for her world, and returns whether it did.
    bool hand_down(Action action, bool (*is_ready)(const AnyWorld& world), const std::string& name);
    // As she is now, in whichever window.
    host::Save current_save();
    // As this window would store her.
    StoredPet as_now();
    // Gives her a reward, or stores it until there is a pet and a window that can take it.
    void reward();

    // Call it while the player is looking. It gives what they should be told, until
    // forget_absence().
    const Absence* absence();
    void forget_absence();
    // Whether they have yet to read Keeping::news.
    bool has_news() const { return has_news_; }
    void forget_news();

    const Diary& diary() const { return diary_; }
    PetStore& store() { return store_; }
    Storage& storage() { return storage_; }

  private:
    // When this differs, she is saved at once.
    struct Mark {
        uint32_t generation = 0;
        size_t inputs = 0;
        KeptPet pet;

        bool operator==(const Mark&) const = default;
    };

    Session& session() { return *app_.kept_session(); }
    bool is_elsewhere() const { return store_.saving() == Saving::Elsewhere; }
    Mark mark();
    void adopt(StoredPet pet);
    void adopt_stored(const StoredPet& pet);
    void open_pet();
    void follow_other_windows();
    bool is_players_own();
    void keep_time(uint64_t wall_ms);
    uint32_t hand_rewards_over();
    bool is_save_due();
    void save_pet();

    App& app_;
    Storage& storage_;
    PetStore store_;
    Rewards rewards_{storage_};
    Diary diary_;
    uint64_t born_ms_ = 0;
    uint64_t mother_born_ms_ = 0;
    bool has_news_ = false;
    bool has_waited_ = false;               // since the last update
    uint64_t now_ms_;                       // the wall clock that her world has reached
    std::optional<uint64_t> away_from_ms_;  // from opening her until the next update
    uint64_t set_back_ms_ = 0;
    std::optional<Absence> absence_;

    std::optional<StoredPet> saved_;  // as last opened, or offered to the store
    Mark saved_mark_;
    bool has_unsaved_care_ = false;
    uint64_t looked_ms_ = 0;  // for other windows
    bool asked_to_persist_ = false;
};

}  // namespace menagerie::app
