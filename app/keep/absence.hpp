// What happened while nobody was looking. It is saved with Eva until the player has read of it.
#pragma once

#include <string>
#include <vector>

#include "core/game.hpp"

namespace menagerie::app::keep {

struct Absence {
    // A machine other than `mood` entered a state.
    struct Happening {
        uint64_t after_ms;
        uint8_t machine;
        uint8_t state;

        bool operator==(const Happening&) const = default;
    };
    // Left alone, she faints after fewer than these.
    static constexpr size_t kMostHappenings = 64;

    Absence() = default;
    explicit Absence(const pet::World& eva)
        : health(eva.health), happiness(eva.happiness), discipline(eva.discipline) {}

    bool operator==(const Absence&) const = default;

    // Her scores when it began.
    uint8_t health = 0;
    uint8_t happiness = 0;
    uint8_t discipline = 0;
    uint64_t lived_ms = 0;
    uint64_t waited_ms = 0;
    unsigned mood_changes = 0;
    std::vector<Happening> happenings;  // in order
    // If the clock may have been wrong: her place on the shelf, as she was before.
    std::string before_gap;
};

}  // namespace menagerie::app::keep
