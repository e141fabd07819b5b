// Searches a game, in this process, for moments that achieve each feat. A tick costs a hundredth
// here of what it does on the simulated chip, so thousands are tried for each one that is recorded.
#pragma once

#include <unordered_map>

#include "app/aiming/feats.hpp"
#include "app/aiming/values.hpp"

namespace menagerie::host {

struct Goal {
    Feat feat;
    Moment moment;  // one that achieves it
};

class Explorer {
  public:
    // Watches a bot play, and then searches until every row has been taken or seems out of reach.
    Explorer(GameId game, uint8_t rules, uint32_t seed);

    // Tries small changes to the moments that it knows. A rare feat's moment is tried as often as a
    // common one's, and now and then gives way to another that achieves the same.
    void explore(size_t tries);

    // First each row, and then events and changes by turns. None comes again before all of its
    // kind have come. Gives nothing for a game in which nothing happens.
    std::optional<Goal> next_goal();

    bool has_rows_left() const { return !rows_.left.empty(); }
    const Values& values() const { return values_; }

  private:
    // Of indexes into goals_.
    struct Deck {
        std::vector<uint32_t> all;
        std::vector<uint32_t> left;
    };

    void watch_a_bot(uint32_t seed);
    void seek_untaken_rows();
    void seek_punctual_rows();
    void lean_toward(Moment& moment, const MachineInfo& machine, uint8_t row);
    Moment draw_moment();
    void disturb(Moment& moment);
    void learn_from(const Moment& moment);
    Deck& deck_of(Feat feat);

    const Catalog* names_;
    uint8_t rules_;
    Values values_;
    Random random_{};
    Trial trial_;
    Moment opening_{};
    std::vector<Action> actions_;
    std::vector<Goal> goals_;
    std::unordered_map<uint32_t, uint32_t> goal_of_feat_;
    Deck rows_;
    Deck events_;
    Deck changes_;
    bool is_turn_of_events_ = false;
};

}  // namespace menagerie::host
