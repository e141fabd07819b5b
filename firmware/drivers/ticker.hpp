// The 1 ms tick, the five buttons that are sampled at each, and sleep in between.
#pragma once

#include <stdint.h>

namespace menagerie {
namespace ticker {

void start();

// Takes one of the ticks that are owed. Returns false if there is none.
bool take_tick();

// bit_of() each held button, free of bounce.
uint8_t buttons();

// Idles until the next interrupt, unless a tick is owed.
void sleep();

}  // namespace ticker
}  // namespace menagerie
