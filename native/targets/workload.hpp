// How much work a recording is for a target. Ticks say little: a skip passes over years of them.
#pragma once

#include "app/recording/replay.hpp"

namespace menagerie::native {

// In steps, with a few more for each event and line. It plays the first few million steps in this
// process, and takes the rest to be like the last of those.
class Workload {
  public:
    Workload(const host::Recording& recording, host::Pacing pacing);

    double until(uint64_t tick) const;
    double total() const { return marks_.back().work; }

  private:
    struct Mark {
        uint64_t tick;
        double work;
    };

    std::vector<Mark> marks_{{0, 0}};
};

}  // namespace menagerie::native
