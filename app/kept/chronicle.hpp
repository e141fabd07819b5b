// What a kept game notes about its past, to be stored beside its world. This is the part of its
// Keeping that needs no window. All of it is optional.
#pragma once

#include <any>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.hpp"

namespace menagerie::app {

class LineReader;

// A value of the game's own type, which only its Chronicle looks into. It begins empty.
using Diary = std::any;

// Counts of things that happen too often to list. Their meaning is the game's own.
using Tallies = std::array<uint32_t, 4>;

struct Chronicle {
    // Called whenever time has passed, and also after a rewind.
    void (*note)(Diary& diary, const AnyWorld& world) = nullptr;
    // Its lines in the stored text. `read_line` gets each line whose key is not the store's own.
    std::string (*lines_of)(const Diary& diary) = nullptr;
    void (*read_line)(LineReader& line, Diary& diary) = nullptr;

    // The fields whose values an Absence notes when it begins. They are stored, in this order.
    std::vector<std::string_view> scores{};
    // A machine that moves so often that an Absence only counts its transitions.
    std::optional<uint8_t> restless_machine{};
    // Counts a transition in Absence::tallies, and returns whether it did. It is then not listed.
    bool (*tally)(Tallies& tallies, Event event, const AnyWorld& world) = nullptr;
    // Its age, by which an Absence also times what happens.
    uint64_t (*seconds_of)(const AnyWorld& world) = [](const AnyWorld& world) -> uint64_t {
        return to_count(basics_of(world).tick) / kTicksPerSecond;
    };
};

// That of host::kept_game().
const Chronicle& chronicle();

inline void note_in(Diary& diary, const AnyWorld& world) {
    if (chronicle().note != nullptr) chronicle().note(diary, world);
}

}  // namespace menagerie::app
