#include "app/aiming/series.hpp"

#include "app/aiming/aimed_recording.hpp"
#include "app/recording/random_recording.hpp"

namespace menagerie::host {

Series::Series(std::vector<GameId> games, uint32_t seed, uint64_t ticks)
    : games_(std::move(games)), ticks_(ticks) {
    seed_random(random_, seed);
}

Recording Series::next() {
    const GameId game = games_[made_ % games_.size()];
    const uint64_t round = made_++ / games_.size();
    const uint32_t seed = draw_long(random_);
    const uint8_t newest = limits_.try_emplace(game, newest_rules(game)).first->second;
    if (round % 2 != 0) return recording_of_round(game, round / 2, seed, ticks_, newest);

    const auto rules = static_cast<uint8_t>(newest - round / 2 % newest);
    Explorer& explorer = explorers_.try_emplace({game, rules}, game, rules, seed).first->second;
    return aimed_recording(explorer, random_setup(game, seed, rules), ticks_);
}

}  // namespace menagerie::host
