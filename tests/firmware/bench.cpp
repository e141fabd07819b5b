// Prints the firmware's sizes, cycles, frames and wear, as counted on the virtual board, and with
// --profile also where the cycles go. With --search N it only looks for each game's worst tick,
// from N more worlds, and prints it as a line for worst_ticks.txt. --pinned profiles those lines.
// --board NAME prints one board's table.
#include <cstdio>

#include "app/catalog/catalog.hpp"
#include "tests/firmware/figures.hpp"
#include "tests/firmware/worst_tick.hpp"

namespace {

using namespace menagerie;
using namespace menagerie::testing;

void print_sizes() {
    std::printf("Flash: %zu B\n", shipped_image().size());
    // Whatever was inlined counts for its caller, so these are lower bounds.
    const std::pair<const char*, const char*> parts[] = {
        {"one-bit art and its drawing", "mono"}, {"menus", "menus"}, {"tunes", "tunes"}};
    for (const auto& [title, space] : parts) {
        size_t bytes = 0;
        for (const board::Symbol& symbol : shipped_symbols().all()) {
            if (symbol.in_flash && symbol.name.substr(0, 22).find(space) != std::string::npos) {
                bytes += symbol.size;
            }
        }
        std::printf("  %s: at least %zu B\n", title, bytes);
    }
}

void print_profile(const board::Profile& profile, Cycles duration) {
    for (const auto& [cycles, name] : profile.by_function()) {
        const double share = 100.0 * double(cycles) / double(duration);
        if (share >= 0.5) std::printf("    %5.1f%%  %.90s\n", share, name.c_str());
    }
}

void print_load(const char* name, const AnyWorld& world, bool with_profile) {
    const WithGame with_game(world.game, rules_of(world));
    Rig rig(eeprom_with(make_eva(1, pet::Pace::Daily)));
    std::optional<board::Profile> profile;
    if (with_profile) profile.emplace(rig.board, shipped_symbols());
    const Load load = play_under_full_load(rig, world, with_profile ? 5000 : 20'000);
    const board::Timing& timing = load.timing;
    std::printf("%-7s %9.0f %10d %8.2f %8d %9.1f %8.1f %6.0f%% %6zu\n", name, load.mean_tick(),
                int(timing.worst_tick), double(timing.worst_lateness) / double(milliseconds(1)),
                int(timing.ticks_due - timing.ticks_run), load.frames_per_second(),
                load.slowest_frames_per_second(),
                100.0 * double(timing.asleep) / double(load.duration), load.ram_bytes);
    if (profile) print_profile(*profile, rig.board.now());
}

void print_pinned_ticks() {
    for (const Trial& trial : pinned_trials()) {
        const WithGame with_game(trial.world.game, rules_of(trial.world));
        Stopwatch alone(Watched::No);
        Stopwatch watched(Watched::Yes);
        std::optional<board::Profile> profile;
        const Cycles cycles =
            watched.time(trial, [&] { profile.emplace(watched.rig.board, shipped_symbols()); });
        std::printf("A pinned tick of %s %d: %d cycles, and %d while a host watches\n",
                    host::catalog(trial.world.game).name.c_str(), rules_of(trial.world),
                    int(alone.time(trial)), int(cycles));
        print_profile(profile.value(), cycles);
    }
}

void print_worst_ticks(int climbs, bool with_worlds) {
    const std::pair<GameId, uint8_t> versions[] = {{GameId::Dragon, 2},
                                                   {GameId::Pirate, 2},
                                                   {GameId::Pet, 2},
                                                   {GameId::Dragon, 1},
                                                   {GameId::Pirate, 1}};
    for (const auto& [game, rules] : versions) {
        for (const Watched watched : {Watched::No, Watched::Yes}) {
            const WorstTick worst =
                search_worst_tick(game, rules, watched, climbs, pinned_trials());
            std::printf("Worst tick found in any world of %s %d%s: %d cycles\n",
                        host::catalog(game).name.c_str(), rules,
                        watched == Watched::Yes ? ", while a host watches" : "", int(worst.cycles));
            if (with_worlds) std::printf("%s\n", text_of(worst.trial).c_str());
            std::fflush(stdout);
        }
    }
}

void print_board(const char* name, bool with_profile) {
    const OnBoard on_board(name);
    std::printf("The firmware on the virtual board %s, at %d MHz\n", name,
                int(milliseconds(1) / 1000));
    print_sizes();
    std::printf(
        "Each game with a daily Eva, tunes, a save and, if it has a link, a watching host:\n"
        "game    mean tick worst tick  late ms  dropped  frames/s  slowest  asleep  RAM B\n");
    print_load("pet", neediest_eva(), with_profile);
    print_load("dragon", busiest_world(GameId::Dragon), with_profile);
    print_load("pirate", busiest_world(GameId::Pirate), with_profile);
    const WithGame action_image(GameId::Dragon, 2);
    std::printf("The action image, of %zu B, which has no Eva:\n", shipped_image().size());
    print_load("quest", crowded_quest(), with_profile);
    print_load("voyage", crowded_voyage(), with_profile);
    print_load("captain", swelling_captain(), with_profile);
}

}  // namespace

int main(int count, char** arguments) {
    try {
        if (count == 2 && arguments[1] == std::string("--pinned")) {
            print_pinned_ticks();
            return 0;
        }
        if (count == 3 && arguments[1] == std::string("--board")) {
            print_board(arguments[2], false);
            return 0;
        }
        if (count == 3 && arguments[1] == std::string("--search")) {
            print_worst_ticks(std::stoi(arguments[2]), true);
            return 0;
        }
        for (const char* name : {"uno", "uno-i2c", "arduboy"}) print_board(name, false);
        print_board("atmega32", count > 1 && arguments[1] == std::string("--profile"));
        std::printf("Eva's worst step: %d cycles\n", int(evas_worst_step()));
        std::printf("Worst tick with her messes behind the dragon game: %d cycles\n",
                    int(messes_behind_a_game().timing.worst_tick));
        print_worst_ticks(2, false);
        std::printf("EEPROM life: at least %.1f years\n", least_eeprom_years());
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
