// What the viewer and the inspector say about the `expect` lines of the recording on the screen.
#pragma once

#include "app/recording/timeline.hpp"

namespace menagerie::app::inspector {

struct Finding {
    enum class Kind : uint8_t { Holds, Fails, Open };
    Kind kind;
    std::string words;
};

// For someone who looks at `tick`: first about the expectation that matters most there, and at the
// end about the last fingerprint. Either is left out if the recording gives no cause for it.
std::vector<Finding> findings_at(const host::Timeline& timeline, uint64_t tick);

// The transitions of `tick` in a sentence or two, those of `machine` first. `log` ends there.
std::string transitions_text(const std::deque<host::Timeline::Entry>& log, uint64_t tick,
                             uint8_t machine);

// The machine that a field belongs to, by the game's description or else by its name.
std::optional<uint8_t> machine_of_field(const AnyWorld& world, uint8_t field);

}  // namespace menagerie::app::inspector
