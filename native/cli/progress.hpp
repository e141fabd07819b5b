// A line on the terminal that shows how far a long command has got. It appears only after half a
// second, and never when standard error is a file or a pipe.
#pragma once

#include <chrono>
#include <cstdio>

#include "native/os/system.hpp"

namespace menagerie::native {

class Progress {
  public:
    explicit Progress(double total_ticks) : total_ticks_(total_ticks) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { erase(); }

    void show(double ticks) {
        if (!on_terminal_ || Clock::now() < next_) return;
        next_ = Clock::now() + std::chrono::milliseconds(200);
        shown_ = true;
        std::fprintf(stderr, "\r%3.0f%%  %.0f of %.0f ticks\x1b[K", 100 * ticks / total_ticks_,
                     ticks, total_ticks_);
    }

    // Call this before printing anything else.
    void erase() {
        if (shown_) std::fputs("\r\x1b[K", stderr);
        shown_ = false;
    }

  private:
    using Clock = std::chrono::steady_clock;

    double total_ticks_;
    bool on_terminal_ = errors_go_to_terminal();
    bool shown_ = false;
    Clock::time_point next_ = Clock::now() + std::chrono::milliseconds(500);
};

}  // namespace menagerie::native
