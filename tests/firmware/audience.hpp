// A host that watches the board, and keeps all that it is told.
#pragma once

#include "native/device/watcher.hpp"
#include "tests/firmware/rig.hpp"

namespace menagerie::testing {

struct Audience {
    explicit Audience(Rig& rig)
        : watcher("the board", rig.line(),
                  {[this](const AnyWorld& world) { snapshots.push_back(world); },
                   [this](uint64_t, const std::string& words) { text += words + '\n'; },
                   [this](const std::string& why) { gaps += why + '\n'; }},
                  std::chrono::minutes(1)) {}

    void follow(int rounds = 1) {
        for (; rounds > 0; --rounds) watcher.follow(std::chrono::milliseconds(0));
    }

    std::vector<AnyWorld> snapshots;
    std::string text;
    std::string gaps;
    native::Watcher watcher;
};

}  // namespace menagerie::testing
