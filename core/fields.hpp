// A world's stored fields by number: reading, setting, and turning them into bytes and back.
// Names belong to hosts (app/catalog/catalog.hpp); the chip holds four bytes for each field.
#pragma once

#include "core/game.hpp"

namespace menagerie {

// A serialised world is its game's number, then each stored field of its version, little-endian.
// From version 2 on, the number has this bit set and the version follows it.
constexpr uint8_t kVersionFollows = 0x80;

// Of version 1, in which a machine's id is also the number of its field.
uint8_t machine_count(GameId game);
uint8_t stored_field_count(GameId game);
// Of a version that the game has.
uint8_t stored_fields_in(GameId game, uint8_t rules);

uint32_t read_field(const AnyWorld& world, uint8_t field);

// Returns false, and changes nothing, if there is no such field or the value is out of its range.
// Setting a machine's state reports the change and runs the old state's on_exit and
// the new one's on_enter.
bool set_field(AnyWorld& world, uint8_t field, uint32_t value, Sink& sink);

// Writes at most kMaxWorldBytes, and returns how many.
uint8_t serialise(const AnyWorld& world, uint8_t* bytes);

// Whether these bytes are a whole world with every field in range.
bool is_valid_world(const uint8_t* bytes, uint8_t count);

// Runs no rule. Returns false, and changes nothing, unless the bytes are a valid world.
bool deserialise(AnyWorld& world, const uint8_t* bytes, uint8_t count);

// The CRC-32 of the serialised world.
uint32_t fingerprint(const AnyWorld& world);

// Brings a kept world up to the newest rules of its game. Its fields keep their values, and each
// later version adds its own and runs the game's `upgrade`. Returns whether it was older.
bool migrate(AnyWorld& world);

// Equal in two builds whose games have the same tables and field lists in version 1.
uint16_t tables_hash();

// Equal in two builds that have the same tables, fields and tuning for this version of a game.
// The program must have that version.
uint16_t rules_hash(GameId game, uint8_t rules);

}  // namespace menagerie
