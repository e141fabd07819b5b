// The tune of every Cue, as square-wave notes. The chip plays them on its piezo, and the app voices
// the same ones.
//
//     for (uint8_t i = 0; note_of(cue, i).ticks != 0; ++i) play(note_of(cue, i));
#pragma once

#include "core/base/events.hpp"

namespace menagerie {
namespace tunes {

struct Note {
    uint16_t half_period_us;  // the frequency is 500,000 Hz over this; 0 is a rest
    uint8_t ticks;            // its length; 0 after the last note
};

Note note_of(Cue cue, uint8_t index);

// One voice, for a piezo. All zero is silent.
class Player {
  public:
    // A tune gives way only to a cue that is listed no earlier, unless its own is listed before
    // Call. So a shot never cuts off a fanfare.
    void play(Cue cue);
    // Call it once a tick. Returns true when half_period_us() may have changed.
    bool tick();
    uint16_t half_period_us() const { return note_.half_period_us; }

  private:
    Cue cue_ = Cue::None;
    uint8_t next_ = 0;
    Note note_{0, 0};  // `ticks` counts down
};

}  // namespace tunes
}  // namespace menagerie
