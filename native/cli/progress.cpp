#include "native/cli/progress.hpp"

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <utility>

#include "app/catalog/program.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::native {

void Progress::update() {
    using namespace std::chrono_literals;
    const Clock::time_point now = Clock::now();
    if (began_ == Clock::time_point{}) {
        began_ = now;
        next_ = now + (on_terminal_ ? 500ms : 2s);
    }
    if (now < next_) return;

    const Tally tally = count_();
    const Clock::duration spent = now - began_;
    began_ += Clock::now() - now;  // counting is not the work
    if (tally.work_done <= 0) return;
    const double share = std::min(1.0, tally.work_done / tally.all_work);
    const auto left = std::chrono::duration<double, std::milli>(spent) * (1 - share) / share;
    next_ = now + (on_terminal_ ? 200ms : std::clamp<Clock::duration>(spent, 10s, 5min));
    if (!on_terminal_ && left < 5s) return;

    constexpr double kLongestMs = 1e15;
    const std::string span = host::span_in_words(
        static_cast<uint64_t>(std::clamp<double>(left.count(), host::kSecondMs, kLongestMs)));
    const int decimals = share < 0.001 ? 3 : share < 0.1 ? 1 : 0;
    const std::string opening = on_terminal_ ? "\r" : host::program().name + ": ";
    std::fprintf(stderr, "%s%.*f%%  %.0f of %.0f ticks, about %s left%s", opening.c_str(), decimals,
                 100 * share, tally.ticks_done, tally.all_ticks, span.c_str(),
                 on_terminal_ ? "\x1b[K" : "\n");
    std::fflush(stderr);
    is_shown_ = on_terminal_;
}

void Progress::erase() {
    if (std::exchange(is_shown_, false)) std::cerr << "\r\x1b[K";
}

}  // namespace menagerie::native
