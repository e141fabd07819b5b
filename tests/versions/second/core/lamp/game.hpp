// The lamp in its second release. Version 2 adds one of everything: a state, a row, a nested
// machine that steps first, fields, a deadline, an option, a value, an action and a constant.
#pragma once

#include "core/base/game_kit.hpp"

namespace lamp {

using namespace menagerie;

MENAGERIE_ENUM(Bulb, Off, On, Dim);
MENAGERIE_ENUM(Moth, Circling, Hiding);
MENAGERIE_ENUM(Tint, White, Warm, Red);
MENAGERIE_ENUM(Deed, None, Flip, Lower);
enum MachineId : uint8_t { kBulb, kMoth };
extern const fsm::Table kBulbTable, kMothTable;

struct World {
    static constexpr uint8_t kNewestRules = rules_up_to("lamp", 2);

    Basics base;
    Moth moth;
    bool shaded;
    uint8_t wear;
    uint8_t landings;
    Bulb bulb;
    Tint tint;
    uint8_t flips;
    uint16_t millisecond;
    uint32_t clock;
    uint32_t off_at;
    uint32_t moth_at;
};

constexpr Field kFields[] = {
    field::machine("bulb.state", MENAGERIE_AT(bulb), &kBulbTable).until(1, Bulb::On),
    field::named("tint", MENAGERIE_AT(tint)).as_option().until(1, Tint::Warm),
    field::number("flips", MENAGERIE_AT(flips), 0, kByteMax),
    field::clock("clock", MENAGERIE_AT(clock)),
    field::millisecond("millisecond", MENAGERIE_AT(millisecond)),
    field::deadline("off_at", MENAGERIE_AT(off_at)),
    MENAGERIE_BASIC_FIELDS,
    field::number("wear", MENAGERIE_AT(wear), 1, kByteMax).since(2),
    field::machine("moth.state", MENAGERIE_AT(moth), &kMothTable)
        .within(kBulb, any_of(Bulb::On, Bulb::Dim))
        .since(2),
    field::deadline("moth_at", MENAGERIE_AT(moth_at)).of(kMoth).since(2),
    field::number("landings", MENAGERIE_AT(landings), 0, kByteMax).since(2),
    field::flag("shaded", MENAGERIE_AT(shaded)).as_option().since(2),
};

constexpr MachineStep<World> kSteppingOrder[] = {{kMoth}, {kBulb}};

constexpr uint8_t kLeastSeconds = 20;
constexpr uint8_t kMothSeconds = 3;
constexpr TunedConstant kConstants[] = {MENAGERIE_CONSTANT(kLeastSeconds),
                                        MENAGERIE_CONSTANT(kMothSeconds).since(2)};

void start(World& world);
void upgrade(World& world, uint8_t version);

constexpr void describe_game(GameDescription<World>& game) {
    game.name = "lamp";
    game.title = "Lamp";
    game.fields = kFields;
    game.constants = kConstants;
    game.actions = names_in<Deed>().until(1, Deed::Flip);
    game.stepping_order = kSteppingOrder;
    game.start = start;
    game.upgrade = upgrade;
    game.is_kept = true;
}

}  // namespace lamp
