// The chip's end of the link protocol, which docs/protocol.md describes.
#pragma once

#include "core/base/events.hpp"
#include "core/base/input.hpp"

namespace menagerie {
namespace serial {

void start();
// Receives, serves and sends, without ever waiting. Returns true if that took a while.
bool work(bool may_take_long);
void pass_tick();
void pass_moment();

bool is_watched();
// Call these two only while is_watched().
void report(Event event);
void end_tick(Input input, uint16_t tick);
// Call it when console::played_world() becomes another, or starts anew.
void note_other_world();

}  // namespace serial
}  // namespace menagerie
