// Times what the inspector does when its timeline is dragged across an hour of busy play.
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "app/inspector/control.hpp"
#include "tests/app/inspector/long_game.hpp"

using namespace menagerie;

namespace {

constexpr int kSeeks = 1000;
constexpr double kLimitMs = 50;

// Processor time, which other programs on the machine do not add to.
template <class Work>
double milliseconds_of(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace

int main() {
    app::Session session(test::long_game(test::kHourTicks));
    app::PastGames past;
    app::Transport transport(past);
    transport.set_players(&session);
    app::inspector::Control control(transport);
    const double reading_ms = milliseconds_of([&] {
        do {
            control.follow();
        } while (transport.is_reading());
    });
    std::vector<double> times;
    for (uint64_t index = 1; index <= kSeeks; ++index) {
        // Steps of 0.618 of the hour go back and forth, and cover it evenly.
        const uint64_t tick = index * 2'224'921 % test::kHourTicks;
        times.push_back(milliseconds_of([&] { control.seek(tick); }));
    }
    std::sort(times.begin(), times.end());
    std::printf("An hour of the pirate game, %zu lines: read once in %.0f ms, into %zu KB\n",
                session.recording().lines.size(), reading_ms,
                control.timeline().bytes_used() / 1000);
    std::printf("%d seeks, each with its log: median %.1f ms, worst %.1f ms (limit %.0f ms)\n",
                kSeeks, times[kSeeks / 2], times.back(), kLimitMs);
    return times.back() < kLimitMs ? 0 : 1;
}
