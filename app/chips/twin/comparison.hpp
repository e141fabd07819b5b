// Holds the simulated chip against the page's core, along the recording of a session. It only
// reads the session, so a slow chip never slows the game. It knows nothing of windows.
//
//     comparison.follow(session);
//     if (auto letter = comparison.next_letter()) send(*letter);
//     comparison.hear(reply);  // each letter gets one reply, and the next letter waits for it
#pragma once

#include "app/chips/twin/stretch.hpp"
#include "app/session.hpp"

namespace menagerie::app::twin {

// Both worlds at one tick. A faulty chip's need not be valid.
struct Look {
    uint64_t tick;
    AnyWorld page;
    std::vector<uint8_t> chip;
};

// A fingerprint that came with the recording.
struct Claim {
    uint64_t tick;
    uint32_t sets;
    uint32_t fingerprint;
    std::optional<bool> holds{};  // once the page and the chip have agreed at its tick
};

struct FieldDifference {
    uint8_t field;
    uint32_t page;
    uint32_t chip;
};

// The tick and the generator come last, since they mostly follow from another field.
std::optional<FieldDifference> first_differing_field(const Look& look);

// Lacking: no image holds this game in this version.
MENAGERIE_ENUM(State, Following, Searching, Found, Stopped, Lacking);

class Comparison {
  public:
    Comparison() = default;
    Comparison(const Comparison&) = delete;
    Comparison& operator=(const Comparison&) = delete;

    // Call it before the rest, and whenever the session may have moved.
    void follow(const Session& session);
    // The next follow() begins again at tick 0.
    void forget();
    std::optional<Letter> next_letter();
    void hear(const Letter& reply);
    bool is_waiting() const { return is_waiting_; }

    // Takes the chip back a little, and has the simulator flip a bit on the way forward again.
    // Which bit, and when, is never told here.
    void ask_for_fault(uint32_t seed);
    bool can_plant() const { return state_ == State::Following && agreed_ticks() != 0; }
    bool is_planting() const { return fault_seed_ || (asked_ && asked_->letter.kind == "plant"); }
    // Gives the chip the last world that was agreed, and goes on.
    void mend() { go_back_to(agreed_); }
    // Gives the chip the session's present world. The count begins again there.
    void skip_to(const Session& session);

    State state() const { return state_; }
    // Why it has stopped.
    const std::string& trouble() const { return trouble_; }
    // The chip has played every tick between these two, and all was alike.
    uint64_t first_tick() const { return checkpoints_.front().tick(); }
    uint64_t agreed_tick() const { return agreed_.tick(); }
    uint64_t agreed_ticks() const { return agreed_tick() - first_tick(); }
    // 0 while the chip keeps up.
    uint64_t ticks_behind() const { return is_behind_ ? session_tick_ - agreed_tick() : 0; }
    // The latest one, or else the earliest that is known to differ.
    const std::optional<Look>& look() const { return look_; }
    // How many ticks may still be the first that differs.
    uint64_t suspect_ticks() const {
        return has_difference() && look_ ? look_->tick - agreed_tick() : 0;
    }
    // Of the ticks that are searched: the shares that lie before and within what is left.
    std::pair<float, float> search_shares() const;
    // The first that fails, or else the next, or else the last.
    const Claim* claim() const;

  private:
    // While this stays the same, the recording only grows.
    struct Source {
        const Session* session = nullptr;
        uint32_t generation = 0;
        bool is_watched = false;

        bool operator==(const Source&) const = default;
    };

    bool has_difference() const { return state_ == State::Searching || state_ == State::Found; }
    void turn_to(const host::Recording& other);
    void begin_at(const Place& place);
    void forget_from(uint64_t tick);
    void go_back_to(const Place& place);
    uint64_t next_stop() const;
    void agree(const Place& place);
    void stop(State state, std::string trouble);

    Source source_;
    host::Recording recording_;  // without its expectations
    std::vector<Claim> claims_;
    uint64_t session_tick_ = 0;

    State state_ = State::Following;
    Place agreed_{host::Script(recording_), {}};
    std::vector<Place> checkpoints_;  // agreed places to go back to, the earliest first
    std::optional<Look> look_;
    std::pair<uint64_t, uint64_t> searched_ticks_;
    std::string trouble_;
    std::optional<uint32_t> fault_seed_;

    std::optional<Stretch> asked_;  // empty if the reply that is awaited no longer matters
    bool is_waiting_ = false;
    bool is_chip_elsewhere_ = true;  // than at `agreed_`
    bool is_behind_ = false;
};

}  // namespace menagerie::app::twin
