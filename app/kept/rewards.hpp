// What the player has won for the kept game in the others, until it has been handed over. Each
// reward is a stored text of its own, so that any window can add one while another has the pet.
#pragma once

#include "app/session.hpp"
#include "app/storage/storage.hpp"

namespace menagerie::app {

// The field of the kept game that counts them, if it has one.
std::optional<uint8_t> rewards_field();

// True once for a game that has ended well, and was fairly played.
bool claim_reward(Session& game);

class Rewards {
  public:
    explicit Rewards(Storage& storage) : storage_(storage) {}

    // `word` is one that no other reward has. If the storage refuses, only this window knows of it.
    void add(const std::string& word);
    // Raises her field by all that wait, if she can take them. Returns how many they were.
    uint32_t hand_to(Session& kept);
    // Call it once she has been saved with them.
    void forget_handed();

  private:
    Storage& storage_;
    uint32_t unstored_ = 0;
    std::vector<std::string> handed_;
};

// Whether the game goes on, under rules that have rewards.
bool takes_rewards(const AnyWorld& kept);

}  // namespace menagerie::app
