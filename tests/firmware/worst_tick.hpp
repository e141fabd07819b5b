// The search for the tick that costs the chip most. Whatever it finds is a lower bound: it climbs
// from many worlds, and cannot try them all.
#pragma once

#include "tests/firmware/rig.hpp"

namespace menagerie::testing {

// A valid world, and the input of its next tick.
struct Trial {
    AnyWorld world;
    Input input;
};

// One line: the game, its rules, the input, and each field that differs from a new world's.
std::string text_of(const Trial& trial);
Trial trial_from(const std::string& line);

// The worst that searches have found, from worst_ticks.txt. `device_bench --search N` prints more.
std::vector<Trial> pinned_trials();

// Whether a host watches, so that the tick also puts each event into a live report.
enum class Watched : uint8_t { No, Yes };

// Times single ticks of the shipped image, each with a note due to begin.
class Stopwatch {
  public:
    explicit Stopwatch(Watched watched);
    // Throws unless the chip's tick gives the same world as this computer's.
    Cycles time(const Trial& trial, const std::function<void()>& as_it_begins = {});

    Rig rig;

  private:
    void rest();

    Watched watched_;
    std::span<uint8_t> view_, input_, player_, lit_;
    std::span<uint8_t> silence_, snapshot_wanted_;  // if watched
};

struct WorstTick {
    Trial trial;
    Cycles cycles = 0;
};

// Climbs from each of `known` that is of this game and version, and from `climbs` worlds of edge
// values.
WorstTick search_worst_tick(GameId game, uint8_t rules, Watched watched, int climbs,
                            std::span<const Trial> known);

}  // namespace menagerie::testing
