#include "app/race/rival.hpp"

#include <algorithm>

namespace menagerie::app {
namespace {

constexpr uint64_t kSnapshotTicks = 10'000;

}  // namespace

Rival::Rival(host::Challenge challenge, bool is_own)
    : challenge_(std::move(challenge)),
      is_own_(is_own),
      replay_(challenge_.recording),
      snapshots_{replay_} {}

const AnyWorld& Rival::world_at(uint64_t tick) {
    tick = std::min(tick, challenge_.recording.end);
    const size_t nearest = std::min<size_t>(tick / kSnapshotTicks, snapshots_.size() - 1);
    if (tick < replay_.tick() || replay_.tick() < nearest * kSnapshotTicks)
        replay_ = snapshots_[nearest];
    Sink quiet;
    while (snapshots_.size() * kSnapshotTicks <= tick) {
        replay_.play_to(snapshots_.size() * kSnapshotTicks, quiet);
        snapshots_.push_back(replay_);
    }
    replay_.play_to(tick, quiet);
    return replay_.world();
}

}  // namespace menagerie::app
