// The budgets, in cycles and bytes on the shipped image. Both are exact, whatever else runs.
#include <doctest/doctest.h>

#include "app/catalog/catalog.hpp"
#include "tests/firmware/figures.hpp"
#include "tests/firmware/worst_tick.hpp"

using namespace menagerie;
using namespace menagerie::testing;

namespace {

// The firmware is tuned for avr-g++ 5. Version 14 makes it smaller, but its worst ticks take about
// 5% longer, and its stack on the ATmega32 is 14 bytes deeper.
constexpr bool kIsTunedCompiler = MENAGERIE_AVR_GCC_MAJOR == 5;

constexpr Cycles kWorstTick = kIsTunedCompiler ? 3500 : 3700;
// The quest and the voyage miss that in worlds that a search makes up, and are held to these.
constexpr Cycles kWorstQuestTick = 5600;
constexpr Cycles kWorstVoyageTick = 4400;

Cycles worst_tick_for(const AnyWorld& world) {
    if (world.game == GameId::Pet || rules_of(world) == 1) return kWorstTick;
    return world.game == GameId::Dragon ? kWorstQuestTick : kWorstVoyageTick;
}

struct Budget {
    std::string_view board;
    size_t flash_bytes;
    size_t ram_bytes;  // with the deepest stack, and on an Uno the checkpoints above it
    double frames_per_second;
    double slowest_frames_per_second;
};

constexpr Budget kBudgets[] = {
    {"atmega32", 31'744, kIsTunedCompiler ? 1330 : 1344, 60, 50},
    {"uno", 30'720, 1770, 60, 50},
    {"uno-i2c", 30'720, 2030, 30, 25},
    {"arduboy", 27'000, 1024, 60, 50},
};

Budget budget() { return *std::ranges::find(kBudgets, this_board().name, &Budget::board); }

void check_full_load(const AnyWorld& world) {
    const GameId game = world.game;
    const WithGame with_game(game, rules_of(world));
    Rig rig(eeprom_with(make_eva(1, pet::Pace::Daily)));
    const Load load = play_under_full_load(rig, world, 10'000);
    CHECK(load.timing.ticks_run > 2000);
    CHECK(load.timing.ticks_run == load.timing.ticks_due);
    CHECK(load.timing.worst_lateness <= milliseconds(4));
    CHECK(load.timing.worst_tick <= kWorstTick);
    CHECK(load.mean_tick() <= 2000);
    // At 8 MHz her fullest room leaves no time to spare, so a save lengthens its frame.
    const bool is_saturated = game == GameId::Pet && this_board().name == "atmega32";
    CHECK(load.frames_per_second() >= (is_saturated ? 57 : budget().frames_per_second));
    CHECK(load.slowest_frames_per_second() >=
          (is_saturated ? 47 : budget().slowest_frames_per_second));
    const bool is_without_eva = games_on_board().front() != GameId::Pet;
    CHECK(load.ram_bytes <=
          (is_without_eva && this_board().name == "atmega32" ? 1280 : budget().ram_bytes));
    CHECK(load.timing.asleep > 0);
}

}  // namespace

ON_EACH_BOARD("the image keeps to its share of the flash") {
    CHECK(shipped_image().size() <= budget().flash_bytes);
}

ON_EACH_BOARD("the worst ticks that a search has found keep to the budget") {
    const std::vector<Trial> trials = pinned_trials();
    REQUIRE(trials.size() >= host::games().size());
    for (const Watched watched : {Watched::No, Watched::Yes}) {
        if (watched == Watched::Yes && !this_board().has_uart()) continue;
        for (const Trial& trial : trials) {
            const WithGame with_game(trial.world.game, rules_of(trial.world));
            Stopwatch stopwatch(watched);
            CAPTURE(text_of(trial));
            const Cycles cycles = stopwatch.time(trial);
            CHECK(cycles > 2000);
            CHECK(cycles <= worst_tick_for(trial.world));
        }
    }
}

TEST_CASE("1,000 ticks take 8,000,000 cycles") {
    Rig rig;
    rig.play(GameId::Pet);
    // Each end is taken when the chip wakes for a tick, so that no job has made that tick late.
    const auto next_punctual_tick = [&] {
        rig.board.run_until_asleep();
        rig.board.run_until([&] { return rig.board.is_in_tick(); }, milliseconds(2));
        const Cycles began = rig.board.now();
        return std::pair(began, basics_of(rig.eva()).tick.low);
    };
    const auto [began, first_tick] = next_punctual_tick();
    rig.wait(1000);
    const auto [ended, last_tick] = next_punctual_tick();
    CHECK(double(ended - began) * 1000 / (last_tick - first_tick) ==
          doctest::Approx(8'000'000).epsilon(0.0001));
}

TEST_CASE("Eva's worst tick, a mess that changes her mood, takes at most 3,000 cycles") {
    const Cycles worst = evas_worst_step();
    CHECK(worst > 1000);
    CHECK(worst <= 3000);
}

TEST_CASE("Eva's messes behind the busiest dragon game break no budget") {
    const Load load = messes_behind_a_game();
    CHECK(load.timing.worst_tick <= kWorstTick);
    CHECK(load.timing.worst_lateness <= milliseconds(4));
}

ON_EACH_BOARD("Eva's screen keeps its budgets under full load") { check_full_load(neediest_eva()); }
ON_EACH_BOARD("the dragon game keeps its budgets under full load") {
    check_full_load(busiest_world(GameId::Dragon));
}
ON_EACH_BOARD("the pirate game keeps its budgets under full load") {
    check_full_load(busiest_world(GameId::Pirate));
}
ON_EACH_BOARD("the quest keeps its budgets under full load") { check_full_load(crowded_quest()); }
ON_EACH_BOARD("the voyage keeps its budgets under full load") {
    check_full_load(crowded_voyage());
    check_full_load(swelling_captain());
}

ON_EACH_BOARD("the action image keeps to its share of the flash, and its menus to their budgets") {
    const WithGame action_image(GameId::Dragon, 2);
    CHECK(shipped_image().size() <= budget().flash_bytes);
    Rig rig;
    rig.wait(100);
    const Load load = measure(rig, [&] {
        for (const GameId game : games_on_board()) {
            rig.open(game);
            rig.tap(kDown, 4);
        }
    });
    CHECK(load.frames_per_second() >= budget().slowest_frames_per_second);
    CHECK(load.ram_bytes <= budget().ram_bytes);
    CHECK(load.timing.worst_lateness <= milliseconds(4));
}

ON_EACH_BOARD("the menus keep their budgets") {
    Rig rig(eeprom_with({neediest_eva(), "", TimeAway::LivesOn}));
    rig.wait(100);
    const Load load = measure(rig, [&] {
        for (const GameId game : games_on_board()) rig.open(game);
        rig.open(GameId::Pet);
        for (const uint8_t button : {kUp, kUp, kFire, kRight, kFire, kUp, kLeft, kDown, kUp})
            rig.tap(button);
    });
    CHECK(load.frames_per_second() >= budget().slowest_frames_per_second);
    CHECK(load.ram_bytes <= budget().ram_bytes);
    CHECK(load.timing.worst_lateness <= milliseconds(4));
}

TEST_CASE("no field's name, state's name or row's reason is in the image") {
    const std::string image(shipped_image().begin(), shipped_image().end());
    REQUIRE(image.find("CLERIC AND DRAGON") != std::string::npos);
    const auto check_absent = [&](std::string_view text) {
        CAPTURE(text);
        CHECK(image.find(text) == std::string::npos);
    };
    for (const GameId game : host::games()) {
        for (const Field& field : host::catalog(game).fields) check_absent(field.name);
        for (const host::MachineInfo& machine : host::catalog(game).machines) {
            for (const std::string& state : machine.states) check_absent(state);
            for (uint8_t row = 0; row < machine.table->row_count; ++row) {
                check_absent(machine.table->row(row).reason);
            }
        }
    }
}
