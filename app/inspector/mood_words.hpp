// What the rows of Eva's mood leave unsaid: which need went bad, and which mood she drew. The rows'
// own reasons cannot say it, since they are part of every released trace.
#pragma once

#include <optional>
#include <string>

#include "core/game.hpp"

namespace menagerie::app::inspector {

// Whether this is a need going bad, which makes her Sad or Angry.
bool upsets_her(GameId game, Event event);
// Whether this is her mood answering that.
bool is_upset(GameId game, Event event);
// "she is starving", for an event that upsets her.
std::string trouble_in(Event upset);

// As host::describe(), but it names the need, if `upset` is the last event that upset her.
std::string explain(Event event, const AnyWorld& world, std::optional<Event> upset);

// If the row waits for her to have drawn a mood: the one that she did draw.
std::optional<pet::Mood> draw_awaited_by(const AnyWorld& world, uint8_t machine, uint8_t row);

}  // namespace menagerie::app::inspector
