// What happened while nobody was looking. It is saved with the pet until the player has read of it.
#pragma once

#include <string>
#include <vector>

#include "app/kept/chronicle.hpp"

namespace menagerie::app {

struct Absence {
    // A machine entered a state.
    struct Happening {
        uint64_t after_ms;
        uint8_t machine;
        uint8_t state;

        bool operator==(const Happening&) const = default;
    };
    static constexpr size_t kMostHappenings = 64;

    Absence() = default;
    // One that begins in this world.
    explicit Absence(const AnyWorld& world);

    bool operator==(const Absence&) const = default;

    std::vector<uint32_t> scores;  // each of Chronicle::scores, when it began
    uint64_t lived_ms = 0;
    uint64_t waited_ms = 0;
    std::vector<Happening> happenings;  // in order
    unsigned other_changes = 0;         // the transitions that are not listed or tallied
    Tallies tallies{};                  // those that Chronicle::tally counts
    // If the clock may have been wrong: the place on the shelf of the pet as she was before.
    std::string before_gap;
};

// Whether it was long or eventful enough to interrupt the player for.
bool is_worth_telling(const Absence& absence);

}  // namespace menagerie::app
