// Live reports: what a chip tells a watching host about the game that it is playing. They carry the
// inputs, from which the host replays the game, and the events, against which it checks the replay.
//
// A report's payload is a ReportHeader and then four-byte records: a tick's Events, and after them
// a mark with that tick's input. Ticks with no event and the same buttons as before have no mark.
#pragma once

#include "core/base/counters.hpp"
#include "core/base/input.hpp"
#include "core/link/server.hpp"

namespace menagerie {
namespace link {

enum ReportHeader : uint8_t {
    kDroppedAt,   // how many records did not fit in this report, up to 255
    kSnapshotAt,  // the size of a world in the image that the records start from, or 0
    kReportHeaderBytes,
};

// A mark is an Event of kFirstMarkSource + action, buttons, and the tick's low two bytes.
constexpr uint8_t kFirstMarkSource = 0xE0;
constexpr bool is_mark(Event record) {
    return record.source >= kFirstMarkSource && record.source < kMessageSource;
}

// Collects records until the line is free. It never waits.
class Reporter {
  public:
    // Starts the next report. Reports are numbered, so that the host notices a lost one.
    void begin(uint8_t snapshot_bytes);
    MENAGERIE_INLINE void add(Event record) {
        if (!frame_.put(record)) raise(frame_.payload()[kDroppedAt], 1);
    }
    // Call it after each step, with the world's tick.
    void end_tick(Input input, uint16_t tick);

    bool has_news() const {
        return frame_.length() > kReportHeaderBytes || frame_.payload()[kSnapshotAt] != 0;
    }
    const Frame& sealed() {
        frame_.seal();
        return frame_;
    }

  private:
    Frame frame_;
    uint8_t held_ = 0;
    uint8_t marked_ = 0;  // the length of the frame after the last tick
};

}  // namespace link
}  // namespace menagerie
