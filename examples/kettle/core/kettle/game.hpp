// What the game is made of. rules.cpp says how it behaves, and picture.cpp how it looks.
#pragma once

#include "core/base/game_kit.hpp"
#include "core/sound/common_tunes.hpp"

namespace kettle {

using namespace menagerie;

MENAGERIE_ENUM(Cook, Resting, Waiting, Ready, Sipping);
MENAGERIE_ENUM(Pot, Cold, Heating, Whistling);
MENAGERIE_ENUM(Deed, None, Brew, Pour);                    // what the player can do
MENAGERIE_ENUM(Word, None, Boil, Empty, Whistle, Spoilt);  // what the machines tell each other
enum MachineId : uint8_t { kCook, kPot };
extern const fsm::Table kCookTable, kPotTable;

struct World {
    Basics base;
    Cook cook;
    Pot pot;
    Word for_cook, for_pot;
    uint8_t cups;  // good ones in a row
    uint16_t millisecond;
    uint32_t clock, cook_due, pot_due;
};

constexpr Field kFields[] = {
    field::machine("cook.state", MENAGERIE_AT(cook), &kCookTable),
    field::machine("pot.state", MENAGERIE_AT(pot), &kPotTable),
    field::mailbox("cook.mail", MENAGERIE_AT(for_cook), kPot, kCook),
    field::mailbox("pot.mail", MENAGERIE_AT(for_pot), kCook, kPot),
    field::number("cups", MENAGERIE_AT(cups), 0, kByteMax),
    field::clock("clock", MENAGERIE_AT(clock)),
    field::millisecond("millisecond", MENAGERIE_AT(millisecond)),
    field::deadline("cook.due", MENAGERIE_AT(cook_due)),
    field::deadline("pot.due", MENAGERIE_AT(pot_due)),
    MENAGERIE_BASIC_FIELDS,
};

constexpr uint8_t kShortSeconds = 2;  // of a whistle or a sip, and the least time to boil
constexpr uint8_t kMoreBoilingSeconds = 5;
constexpr TunedConstant kConstants[] = {MENAGERIE_CONSTANT(kShortSeconds),
                                        MENAGERIE_CONSTANT(kMoreBoilingSeconds)};
constexpr CueTune kTunes[] = {tunes::kCallTune, tunes::kRelicTune, tunes::kLoseTune};

void draw(mono::Page& page, const World& world);

constexpr void describe_game(GameDescription<World>& game) {
    game.name = "kettle";
    game.title = "Kettle";
    game.help =
        "Press Brew, and wait for it.\nPour as soon as it whistles.\nHow many cups in a row?";
    game.fields = kFields;
    game.constants = kConstants;
    game.actions = names_in<Deed>();
    game.messages = names_in<Word>();
    game.tunes = kTunes;
    game.draw = draw;
}

}  // namespace kettle
