// Follows the game that a chip is playing. It reads a snapshot, replays the reported inputs on it,
// and checks that the same events come out. So it knows the values that decided each transition,
// though the chip sends only numbers.
#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "native/targets/link_client.hpp"

namespace menagerie::native {

class Watcher {
  public:
    struct Listener {
        // The chip began another game, or the watcher found its place again.
        std::function<void(const AnyWorld& world)> on_snapshot;
        std::function<void(uint64_t tick, const std::string& words)> on_transition{};
        // Some transitions were missed, for this reason.
        std::function<void(const std::string& why)> on_gap;
        // A tick was replayed, and agreed with the chip. This and on_transition are optional.
        std::function<void(Input input)> on_tick{};
    };

    Watcher(const std::string& name, std::unique_ptr<Channel> channel, Listener listener,
            std::chrono::milliseconds patience = LinkClient::kSerialPatience);

    // Waits up to `patience` for reports, and follows them. Call it at least once a second.
    void follow(std::chrono::milliseconds patience);

    // As of the latest tick that the chip marked. Empty until a snapshot has arrived.
    const std::optional<AnyWorld>& world() const { return world_; }
    LinkClient& chip() { return chip_; }

  private:
    void follow_report(const link::Frame& report);
    bool replay_records(AnyWorld& world, const link::Frame& report);
    bool replay_tick(AnyWorld& world, Input input, const Bytes& expected) const;
    void lose_track(const std::string& why);

    Listener listener_;
    std::deque<link::Frame> reports_;
    LinkClient chip_;
    std::optional<AnyWorld> world_;
    uint8_t held_ = 0;
    uint8_t next_sequence_ = 0;
    int quiet_rounds_ = 0;
};

}  // namespace menagerie::native
