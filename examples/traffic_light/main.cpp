// A machine of your own on Menagerie's engine: a pedestrian crossing.
#include <stdio.h>

#include "core/base/machine.hpp"
#include "core/base/random.hpp"

namespace traffic {

using namespace menagerie;

MENAGERIE_ENUM(Light, Green, Amber, Red);

struct Crossing {
    Light light;
    bool requested;
    unsigned seconds;  // in this state
};

bool may_stop(const Crossing& crossing) { return crossing.requested && crossing.seconds >= 10; }
bool warned(const Crossing& crossing) { return crossing.seconds >= 3; }
bool crossed(const Crossing& crossing) { return crossing.seconds >= 8; }

void forget_request(Crossing& crossing) { crossing.requested = false; }
void on_enter(Crossing& crossing) { crossing.seconds = 0; }
void during(Crossing& crossing) { ++crossing.seconds; }

using Machine = fsm::Machine<Light, Crossing>;
// clang-format off
constexpr Machine::Row kRows[] = {
    {Light::Green, may_stop, Light::Amber, nullptr,        "somebody is waiting"},
    {Light::Amber, warned,   Light::Red,   nullptr,        "the traffic has had its warning"},
    {Light::Red,   crossed,  Light::Green, forget_request, "everybody has crossed"},
};
// clang-format on
// avr-g++ 5 takes a machine as a template argument only if it is `extern`.
extern constexpr Machine kLight{kRows, Light::Green, fsm::kNone, on_enter, during};

struct Printer final : Sink {
    void report(Event event) override { printf("%2u s: %s\n", second, kRows[event.what].reason); }
    unsigned second = 0;
};

}  // namespace traffic

int main() {
    using namespace traffic;
    Random random{};
    seed_random(random, 1);
    Crossing crossing{};
    Printer printer;
    for (; printer.second < 60; ++printer.second) {
        if (draw_below(random, 8) == 0) crossing.requested = true;
        Machine::step<kLight>(crossing.light, 0, printer, crossing);
    }
}
