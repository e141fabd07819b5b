// What each machine's step costs on the simulated ATmega32.
#include <cstdio>

#include "app/catalog/catalog.hpp"
#include "tests/bench/cycles.hpp"

int main() {
    using namespace menagerie;
    const auto print = [](const std::string& name, const board::Calls& calls) {
        std::printf("  %-22s %7.1f mean %6d worst\n", name.c_str(), bench::mean(calls),
                    static_cast<int>(calls.worst));
    };
    for (const GameId game : host::games()) {
        const auto timed = bench::measure_machines(game);
        std::printf(
            "avr     %-7s %6.0f ticks a second at 8 MHz. Cycles:\n",
            host::catalog(game).name.c_str(),
            static_cast<double>(board::model_of().clock.per_second) / bench::mean(timed[0].calls));
        for (const bench::Timed& one : timed) print(one.name, one.calls);
    }
    const bench::Dispatch dispatch = bench::measure_dispatch();
    std::printf("avr     the dragon's dispatch costs %.2f times a hand-written switch. Cycles:\n",
                bench::mean(dispatch.table) / bench::mean(dispatch.hand_written));
    print("table", dispatch.table);
    print("switch", dispatch.hand_written);
    return dispatch.same_behaviour ? 0 : 1;
}
