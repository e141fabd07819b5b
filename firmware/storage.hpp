// What outlives a power cut: the kept world, the best scores and the settings. A save freezes a
// copy of them and writes it a byte at a time, so no tick waits for the EEPROM.
#pragma once

#include "firmware/games.hpp"

namespace menagerie {
namespace storage {

extern AnyWorld kept;
extern Keepsake keepsake;
extern Preferences preferences;
// Set when the newest save is whole but cannot be read: it comes from firmware that is later, or
// has other fields. Nothing is saved until this is cleared.
extern bool locked;
// The kept world came in under older rules.
extern bool was_migrated;
// It came from a checkpoint, so the power was never off.
extern bool was_running;
inline bool is_locked() { return games::kKeepsAGame && locked; }

// Loads the newest good slot. Returns whether it held a world for `kept`. A program that keeps no
// game carries the save that it finds from slot to slot, for the program that comes after it.
bool load();
// Replaces the kept world, and migrates it, unless these bytes are not a good save of its game.
SaveStatus adopt(const uint8_t* save, uint8_t count);
// Writes the kept world's save, or while `locked` the one that cannot be read. Returns its size.
uint8_t hand_over(uint8_t* save);

// Differs from one power-on to the next, since each of them saves.
uint16_t save_number();

void save_soon();
void save_now();
bool is_saving();

void pass_moment();
// Does the next part of a save. Returns true if that took a while, as beginning one does.
bool work(bool may_take_long);

}  // namespace storage
}  // namespace menagerie
