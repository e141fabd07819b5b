// All that enters a game in one tick: the buttons that are held, and at most one action.
#pragma once

#include "core/base/named_enum.hpp"

namespace menagerie {

MENAGERIE_ENUM(Button, Up, Down, Left, Right, Fire);
// An action is a number, which each game names for itself. These are the released names.
MENAGERIE_ENUM(Action, None, Play, Tickle, Spank, Feed, Toilet, Medicine, Clean, Summon);

constexpr uint8_t bit_of(Button button) { return static_cast<uint8_t>(1U << index_of(button)); }

struct Input {
    uint8_t buttons;  // bit_of() each held button
    Action action;
};

constexpr bool holds(Input input, Button button) { return (input.buttons & bit_of(button)) != 0; }

}  // namespace menagerie
