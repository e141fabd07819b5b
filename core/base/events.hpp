// What comes out of a tick: the rows that machines took, messages, and a sound cue. Events are
// numbers only; hosts turn them into words. Derive from Sink to listen, or pass a plain Sink.
#pragma once

#include "core/base/flash.hpp"
#include "core/base/named_enum.hpp"

namespace menagerie {

// A tick plays one cue. When several arise, the one listed last wins.
MENAGERIE_ENUM(Cue, None, Play, Tickle, Spank, Eat, Flush, Medicine, Clean, Refuse, Excited, Happy,
               Content, Bored, Lonely, Sad, Angry, Naughty, Call, Grow, Faint, Heal, Shot, Burst,
               Breath, Hit, Hurt, Alarm, Relic, Slain, Door, Win, Lose, Lullaby, Clank, Whimper,
               Pounce, Howl, WindUp, Charge, Blast, Blessing, Kindling, Hardening, Fanfare, Laugh,
               Hold, Galley, Guns, Cabin);

// A message is a number, which each game names for itself. These are the released names.
MENAGERIE_ENUM(Message, None, MonsterSeen, AllClear, Hungry);

// What a cue sounds like. A note is a letter, perhaps a sharp, and an octave from 3 to 7; r is a
// rest. It lasts `note_ticks`, which is below 64, and as much again for each of up to three dashes.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): games give these in this order
struct CueTune {
    Cue cue;
    uint8_t note_ticks;
    const char* notes;
    uint8_t since = 1;  // the version of the rules that added it
};

// Values of Event::source that are not machines.
constexpr uint8_t kMessageSource = 0xFE;
constexpr uint8_t kCueSource = 0xFF;
// The value of Event::what when a state was set from outside.
constexpr uint8_t kSetRow = 0xFF;

//            source          what      from     to
// a row      its machine     the row   state    state (the same, for a row that stays)
// a message  kMessageSource  Message   sender   receiver
// a cue      kCueSource      Cue       0        0
struct Event {
    uint8_t source;
    uint8_t what;
    uint8_t from;
    uint8_t to;
};

constexpr bool operator==(Event a, Event b) {
    return a.source == b.source && a.what == b.what && a.from == b.from && a.to == b.to;
}

constexpr bool is_row(Event event) { return event.source < kMessageSource; }
// A row that changed the state, or a `set`: what a trace shows.
constexpr bool is_transition(Event event) {
    return is_row(event) && (event.from != event.to || event.what == kSetRow);
}

// No game has more machines, messages and cues than this together.
constexpr uint8_t kMaxEventsPerTick = 11;

// It has no virtual destructor, because the chip has no `delete`.
class Sink {
  public:
    // A row is reported before it acts, so the world still holds the values that decided it.
    virtual void report(Event /*event*/) {}
};

MENAGERIE_BY_POINTER inline void emit(Sink& sink, Event event) { sink.report(event); }

}  // namespace menagerie
