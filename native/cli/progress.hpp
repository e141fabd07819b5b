// Tells on standard error how far a long command has got, and how long it will still take. A
// terminal gets one line that changes. A file or a pipe gets a line after two seconds if much is
// left, and then ever fewer.
#pragma once

#include <chrono>
#include <functional>

#include "native/os/system.hpp"

namespace menagerie::native {

class Progress {
  public:
    struct Tally {
        double work_done;
        double all_work;
        double ticks_done;
        double all_ticks;
    };

    // `count` is asked only when there is something to show, so it may take a moment.
    explicit Progress(std::function<Tally()> count) : count_(std::move(count)) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { erase(); }

    // Call this often. The work is timed from the first call.
    void update();
    // Call this before printing anything else.
    void erase();

  private:
    using Clock = std::chrono::steady_clock;

    std::function<Tally()> count_;
    bool on_terminal_ = errors_go_to_terminal();
    bool is_shown_ = false;
    Clock::time_point began_;
    Clock::time_point next_;
};

}  // namespace menagerie::native
