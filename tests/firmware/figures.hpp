// The measurements behind the budgets. The tests hold them, and the benchmark prints them.
#pragma once

#include "tests/firmware/rig.hpp"

namespace menagerie::testing {

// Cycles between the two frames that lay furthest apart, and all that Board::timing() counts.
struct Load {
    board::Timing timing;
    Cycles duration = 0;
    uint64_t frames = 0;
    Cycles longest_frame = 0;
    size_t ram_bytes = 0;

    double mean_tick() const { return double(timing.all_ticks) / double(timing.ticks_run); }
    double frames_per_second() const {
        return double(frames * milliseconds(1000)) / double(duration);
    }
    double slowest_frames_per_second() const {
        return double(milliseconds(1000)) / double(longest_frame);
    }
};

// Measures the board while `action` runs it.
Load measure(Rig& rig, const std::function<void()>& action);

// The moment of a bot's game with the most to draw.
AnyWorld busiest_world(GameId game, uint8_t rules = 1);
// A champion winds up among three other monsters, at the top of every rank.
AnyWorld crowded_quest();
// Four ghosts, each in a state of the voyage's.
AnyWorld crowded_voyage();
// The captain swells for his blast.
AnyWorld swelling_captain();
// An adult with every need showing.
AnyWorld neediest_eva();

// From its busiest moment on, with a daily Eva living on behind it, a bot at the buttons and tunes
// playing, while a save is written and a host watches, if the board has a link.
Load play_under_full_load(Rig& rig, GameId game, unsigned ms);
// The same from any world.
Load play_under_full_load(Rig& rig, const AnyWorld& world, unsigned ms);

// Eva's dearest tick, a mess that also changes her mood: the worst over seeds, moods and paces.
Cycles evas_worst_step();
// The same messes, while she lives on behind the busiest dragon game.
Load messes_behind_a_game();

// If every credit for a save is spent.
double least_eeprom_years();

}  // namespace menagerie::testing
