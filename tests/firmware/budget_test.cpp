// The budgets, in cycles and bytes on the shipped image. Both are exact, whatever else runs.
#include <doctest/doctest.h>

#include "app/catalog/catalog.hpp"
#include "tests/firmware/figures.hpp"

using namespace menagerie;
using namespace menagerie::testing;

namespace {

void check_full_load(GameId game) {
    Rig rig(eeprom_with(make_eva(1, pet::Pace::Daily)));
    const Load load = play_under_full_load(rig, game, 10'000);
    CHECK(load.timing.ticks_run > 2000);
    CHECK(load.timing.ticks_run == load.timing.ticks_due);
    CHECK(load.timing.worst_lateness <= milliseconds(4));
    CHECK(load.timing.worst_tick <= 4000);
    CHECK(load.mean_tick() <= 2000);
    CHECK(load.frames_per_second() >= 60);
    CHECK(load.slowest_frames_per_second() >= 50);
    CHECK(load.ram_bytes <= 1536);
    CHECK(load.timing.asleep > 0);
}

}  // namespace

TEST_CASE("the image leaves 1,024 bytes of flash free") { CHECK(shipped_image().size() <= 31'744); }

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
    CHECK(load.timing.worst_tick <= 4000);
    CHECK(load.timing.worst_lateness <= milliseconds(4));
}

TEST_CASE("Eva's screen keeps its budgets under full load") { check_full_load(GameId::Pet); }
TEST_CASE("the dragon game keeps its budgets under full load") { check_full_load(GameId::Dragon); }
TEST_CASE("the pirate game keeps its budgets under full load") { check_full_load(GameId::Pirate); }

TEST_CASE("the menus keep up 50 frames a second") {
    Rig rig(eeprom_with({neediest_eva(), "", TimeAway::LivesOn}));
    rig.wait(100);
    const Load load = measure(rig, [&] {
        for (const GameId game : host::games()) rig.open(game);
    });
    CHECK(load.frames_per_second() >= 50);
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
