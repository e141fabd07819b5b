#include "app/kept/rewards.hpp"

#include <algorithm>

#include "app/scores.hpp"
#include "app/storage/sealed_text.hpp"

namespace menagerie::app {
namespace {

constexpr char kPrefix[] = "reward-";

const Field& kept_field(uint8_t index) {
    return host::catalog(host::kept_game().value()).fields[index];
}

}  // namespace

std::optional<uint8_t> rewards_field() {
    const size_t count = host::catalog(host::kept_game().value()).fields.size();
    for (size_t index = 0; index < count; ++index) {
        const auto field = static_cast<uint8_t>(index);
        if (kept_field(field).role == FieldRole::Rewards) return field;
    }
    return std::nullopt;
}

bool takes_rewards(const AnyWorld& kept) {
    const std::optional<uint8_t> field = rewards_field();
    return field && host::is_listed(kept_field(*field), kept) && !is_finished(kept);
}

bool claim_reward(Session& game) {
    if (!is_finished(game.world()) || std::exchange(game.marks.was_judged, true)) return false;
    return did_well(game.world()) && is_fairly_played(game) && rewards_field();
}

void Rewards::add(const std::string& word) {
    if (!storage_.write(kPrefix + word, sealed(first_line("menagerie-reward"))).empty())
        ++unstored_;
}

uint32_t Rewards::hand_to(Session& kept) {
    if (!takes_rewards(kept.world())) return 0;
    uint32_t count = std::exchange(unstored_, 0);
    for (std::string& name : storage_.names()) {
        if (!name.starts_with(kPrefix) || std::count(handed_.begin(), handed_.end(), name) != 0)
            continue;
        handed_.push_back(std::move(name));
        ++count;
    }
    if (count == 0) return 0;
    const uint8_t field = rewards_field().value();
    kept.set_field(field, std::min<uint32_t>(host::value_of(kept.world(), field) + count,
                                             kept_field(field).most));
    return count;
}

void Rewards::forget_handed() {
    std::erase_if(handed_, [&](const std::string& name) { return storage_.remove(name).empty(); });
}

}  // namespace menagerie::app
