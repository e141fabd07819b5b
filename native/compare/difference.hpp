// A point of a recording at which two ways of playing it disagree.
#pragma once

#include "native/targets/remote_replay.hpp"

namespace menagerie::native {

struct Difference {
    enum class Kind : uint8_t { Targets, Skipping };

    // What one of them did since they last agreed, and the world that it came to.
    struct Side {
        std::string name;
        std::vector<TimedEvent> events{};
        Bytes world{};
        bool has_stopped = false;  // its process ended, so it has no world
    };

    Kind kind;
    uint64_t tick;
    uint32_t sets;  // how many of that tick's `set` lines had been applied
    uint64_t agreed_tick;
    std::vector<Side> sides;
    // Whether it was gone when the ticks since `agreed_tick` were looked at more closely.
    bool vanished_up_close = false;

    // The first that stopped, or null.
    const Side* stopped_side() const;
    // One that most others agree with, and the earliest of those.
    const Side& trusted_side() const;
};

// A stored field's value in a serialised world, which need not be a valid one.
uint32_t stored_value(const host::Recording& recording, const Bytes& world, uint8_t field);

// The fields in which the sides differ. Those of the random generator come last, since they usually
// differ only because another field does.
std::vector<uint8_t> differing_fields(const host::Recording& recording,
                                      const Difference& difference);

// The recording up to the difference, without its expectations.
host::Recording cut_at(const host::Recording& recording, const Difference& difference);

}  // namespace menagerie::native
