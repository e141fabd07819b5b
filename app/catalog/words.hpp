// The one formatter: turns events and worlds into words and JSON for every host.
#pragma once

#include <string>

#include "app/catalog/catalog.hpp"

namespace menagerie::host {

// A reason with the game's constants in place of their names, and its fields still in braces.
std::string with_constants(GameId game, std::string reason);

// A row's reason with the values that it quotes: "health 76 is below 80". Pass the world as
// it is when the Sink hears of the row. With no world, each value is `placeholder`.
std::string reason_of(GameId game, uint8_t machine, uint8_t row, const AnyWorld* world,
                      std::string_view placeholder = "?");

// "Owner: Move → Heal, health 76 is below 80", or "Cook → Kettle: Boil".
std::string describe(GameId game, Event event, const AnyWorld* world);

// Whether a trace shows this event: transitions and messages, but no cue and no row that stays.
bool is_traced(Event event);

// The lines that `menagerie run --json` prints, without the newline.
std::string event_json(GameId game, uint64_t tick, Event event, const AnyWorld* world);
std::string world_json(uint64_t tick, const AnyWorld& world);

// Eight hexadecimal digits.
std::string fingerprint_text(const AnyWorld& world);
std::string fingerprint_text(uint32_t fingerprint);

// "ghost0" gives "Ghost0".
std::string capitalised(std::string text);

}  // namespace menagerie::host
