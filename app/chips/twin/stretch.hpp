// Cuts a recording into stretches for the chip, and plays each on the page's own core.
// web/chips/twin/desk.js has the letters.
#pragma once

#include "app/chips/letter.hpp"
#include "app/recording/replay.hpp"

namespace menagerie::app::twin {

inline constexpr char kTopic[] = "twin";

// A point of a recording, and the page's world there.
struct Place {
    host::Script script;
    AnyWorld world;
    uint32_t sets = 0;  // how many of this tick's `set` lines have been applied

    uint64_t tick() const { return script.tick(); }
};

// What the chip is asked to do, and what that comes to on the page.
struct Stretch {
    Letter letter;
    Place end;
    std::vector<double> events{};  // as the chip's reply has them
    bool is_cut_short = false;     // there was more work than one letter should carry
};

std::vector<uint8_t> bytes_of(const AnyWorld& world);

// Puts the chip at this place: by its own start where the game has one, or else by loading.
Stretch stretch_to(const Place& place, const host::Recording& recording);

// One `set`, or else ticks as far as the next `set` or `last_tick`. So no `set` can cover up what
// the ticks before it did. The letter has no kind if there is nothing to do.
Stretch stretch_from(const Place& place, uint64_t last_tick);

// The place after all the lines of `tick`, where the world is known to be `world`.
Place place_at(const host::Recording& recording, uint64_t tick, const AnyWorld& world);

}  // namespace menagerie::app::twin
