// The lamp as its first release had it. It stays as it is: ../../../second is what it grew into.
#pragma once

#include "core/base/game_kit.hpp"

#ifndef LAMP_LEAST_SECONDS
#define LAMP_LEAST_SECONDS 20
#endif

namespace lamp {

using namespace menagerie;

MENAGERIE_ENUM(Bulb, Off, On);
MENAGERIE_ENUM(Tint, White, Warm);
MENAGERIE_ENUM(Deed, None, Flip);
enum MachineId : uint8_t { kBulb };
extern const fsm::Table kBulbTable;

struct World {
    Basics base;
    Bulb bulb;
    Tint tint;
    uint8_t flips;
    uint16_t millisecond;
    uint32_t clock;
    uint32_t off_at;
};

constexpr Field kFields[] = {
    field::machine("bulb.state", MENAGERIE_AT(bulb), &kBulbTable),
    field::named("tint", MENAGERIE_AT(tint)).as_option(),
    field::number("flips", MENAGERIE_AT(flips), 0, kByteMax),
    field::clock("clock", MENAGERIE_AT(clock)),
    field::millisecond("millisecond", MENAGERIE_AT(millisecond)),
    field::deadline("off_at", MENAGERIE_AT(off_at)),
    MENAGERIE_BASIC_FIELDS,
};

constexpr uint8_t kLeastSeconds = LAMP_LEAST_SECONDS;
constexpr TunedConstant kConstants[] = {MENAGERIE_CONSTANT(kLeastSeconds)};

constexpr void describe_game(GameDescription<World>& game) {
    game.name = "lamp";
    game.title = "Lamp";
    game.fields = kFields;
    game.constants = kConstants;
    game.actions = names_in<Deed>();
    game.is_kept = true;
}

}  // namespace lamp
