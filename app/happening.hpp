// An event as a view gets it: a frame or so late, and therefore with the world of its moment.
#pragma once

#include "core/game.hpp"

namespace menagerie::app {

struct Happening {
    Event event;
    Action action;  // the one that was given in its tick
    // As a Sink finds it: a row has yet to act, and a cue comes after all else in its tick.
    AnyWorld world;

    bool is_cue() const { return event.source == kCueSource; }
    // Whether this machine changed its state.
    bool moves(uint8_t machine) const { return event.source == machine && event.from != event.to; }
    template <class State>
    bool enters(uint8_t machine, State state) const {
        return moves(machine) && event.to == index_of(state);
    }
    // Whether this machine took a row that does some work and stays in that state.
    template <class State>
    bool works_in(uint8_t machine, State state) const {
        return event.source == machine && !is_transition(event) && event.to == index_of(state);
    }
};

}  // namespace menagerie::app
