// What a game's rows leave unsaid. Their reasons cannot change, since they are part of every
// released trace, so a game may add to them here. Its FrontEnd points to one of these.
#pragma once

#include <optional>
#include <string>

#include "core/game.hpp"

namespace menagerie::app::inspector {

struct Remarks {
    // Some rows answer an event of another machine without naming it. These tell the two apart,
    // and put the cause into words: "she is starving".
    bool (*is_cause)(Event event) = [](Event) { return false; };
    bool (*is_answer)(Event event) = [](Event) { return false; };
    std::string (*tell_cause)(Event cause) = [](Event) { return std::string(); };
    // The machine that has such rows.
    std::optional<uint8_t> answering_machine{};
    // The log leaves out rows that stay. If one was the cause, this finds it in the answer's world.
    std::optional<Event> (*unlogged_cause)(const AnyWorld& world) = [](const AnyWorld&) {
        return std::optional<Event>();
    };
    // On a row whose guard does not hold, or empty.
    std::string (*remark_on)(const AnyWorld& world, uint8_t machine, uint8_t row) =
        [](const AnyWorld&, uint8_t, uint8_t) { return std::string(); };
};

const Remarks& remarks_of(GameId game);

// As host::describe(), but an answer names `cause`, which is the last one before it.
std::string explain(Event event, const AnyWorld& world, std::optional<Event> cause);

}  // namespace menagerie::app::inspector
