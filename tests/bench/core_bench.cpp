// How fast the core steps and skips. The same file is built natively and as WebAssembly.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "app/catalog/catalog.hpp"
#include "app/kept/time_away.hpp"
#include "app/recording/bot.hpp"
#include "app/recording/random_recording.hpp"
#include "app/recording/replay.hpp"
#include "tests/support/random_pet.hpp"

namespace {

using namespace menagerie;

constexpr uint64_t kYearTicks = uint64_t{365} * 86'400'000;

// The quickest of several runs, since a busy machine only ever slows one down.
template <class Work>
double best_seconds(int runs, Work work) {
    double best = 1e9;
    for (int run = 0; run < runs; ++run) {
        const auto began = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
        best = std::min(best, took.count());
    }
    return best;
}

void bench_stepping(const char* target, GameId game) {
    const host::Recording recording = host::let_bot_play({game, 1});
    const double seconds = best_seconds(20, [&] {
        Sink quiet;
        host::Replay(recording).play_to(recording.end, quiet, host::Pacing::Step);
    });
    std::printf("%-7s %-7s %6.1f million ticks a second\n", target,
                host::catalog(game).name.c_str(),
                static_cast<double>(recording.end) / seconds / 1e6);
}

// As the game catches up: with the history for the chart, and the happenings for the account.
double year_away_milliseconds(const AnyWorld& from) {
    return 1000 * best_seconds(3, [&] {
               app::Session session(host::recording_from(host::Save{from, ""}));
               app::Diary diary;
               app::Absence absence(from);
               app::live_on(session, kYearTicks, diary, absence);
           });
}

void bench_year_away(const char* target) {
    Random random{};
    seed_random(random, 1);
    double played = 0;
    double any = 0;
    for (uint32_t seed = 0; seed < 300; ++seed) {
        const auto recording =
            host::random_recording(GameId::Pet, host::Style::Mash, seed, 20'000, 2);
        played = std::max(played, year_away_milliseconds(host::last_world(recording)));
    }
    for (int round = 0; round < 10'000; ++round) {
        any = std::max(any, year_away_milliseconds(test::random_pet(random)));
    }
    std::printf(
        "%-7s a year away: %.3f ms at worst over 300 played Evas, and %.3f ms over 10,000 with\n"
        "        every field at random\n",
        target, played, any);
}

// The most that can happen in a year of a recording. No pet can be like this.
void bench_tireless_year(const char* target) {
    const double seconds = best_seconds(5, [] {
        AnyWorld world;
        start(world, {GameId::Pet, 1});
        world.pet.time_to_hungry = world.pet.time_to_sick = kLongMax;
        Sink quiet;
        advance(world, {}, to_ticks(kYearTicks), quiet);
    });
    std::printf("%-7s a recorded year, edited so that she never faints: %.0f ms\n", target,
                1000 * seconds);
}

}  // namespace

int main(int argc, char** argv) {
    const char* target = argc > 1 ? argv[1] : "";
    for (const GameId game : host::games()) bench_stepping(target, game);
    bench_year_away(target);
    bench_tireless_year(target);
}
