#include "tests/firmware/figures.hpp"

#include "app/recording/bot.hpp"
#include "firmware/save_policy.hpp"
#include "firmware/slot.hpp"
#include "native/device/watcher.hpp"

namespace menagerie::testing {
namespace {

using namespace std::chrono_literals;

int weight_of(const AnyWorld& world) {
    Scene scene{};
    build_scene(scene, world);
    int weight = scene.arena.bubble == Message::None ? 0 : 3;
    for (int i = 0; i < scene.arena.actor_count; ++i) {
        weight += 2 + std::popcount<unsigned>(scene.arena.actors[i].flags & (kStriking | kHealing));
    }
    return weight;
}

void provoke_messes(Rig& rig, unsigned seeds, unsigned ms_each) {
    for (uint32_t seed = 0; seed < seeds; ++seed) {
        AnyWorld world = make_eva(seed, static_cast<pet::Pace>(seed / 8 % 2)).world;
        world.pet.mood = static_cast<pet::Mood>(seed % 8);
        world.pet.toilet = pet::Toilet::Urgent;
        world.pet.time_to_release = 1;
        world.pet.millisecond = kTicksPerSecond - 1;
        rig.board.run_until_asleep();
        rig.poke(world);
        rig.wait(ms_each);
        board::require(rig.eva().pet.toilet == pet::Toilet::Messy, "she made no mess");
    }
}

}  // namespace

Load measure(Rig& rig, const std::function<void()>& action) {
    board::Board& board = rig.board;
    board.restart_timing();
    board.parts().display.forget_longest_frame();
    const Cycles began = board.now();
    const uint64_t frames = rig.display().frames();
    action();
    board.run_until([&] { return board.timing().ticks_run == board.timing().ticks_due; },
                    milliseconds(5));
    return {board.timing(), board.now() - began, rig.display().frames() - frames,
            rig.display().longest_frame(), board.static_ram_bytes() + board.deepest_stack_bytes()};
}

AnyWorld busiest_world(GameId game) {
    AnyWorld world{};
    start(world, {game, 1});
    AnyWorld busiest = world;
    const auto bot = host::make_bot(game, 1);
    Sink quiet;
    for (int tick = 0, most = 0; tick < 900'000 && !is_finished(world); ++tick) {
        step(world, bot->decide(world), quiet);
        if (tick % 16 == 0 && weight_of(world) > most) {
            most = weight_of(world);
            busiest = world;
        }
    }
    return busiest;
}

AnyWorld neediest_eva() {
    AnyWorld world = make_eva(1).world;
    pet::World& eva = world.pet;
    eva.growth = pet::Growth::Adult;
    eva.form = pet::Form::Fancy;
    eva.egg = pet::Egg::Offered;
    eva.presents = 1;
    eva.things = count_of<pet::Thing>();
    eva.lights_on = false;
    eva.hunger = pet::Hunger::Starving;
    eva.hunger_level = 3;
    eva.toilet = pet::Toilet::Messy;
    eva.time_to_toilet = 0;
    eva.sickness = pet::Sickness::Sick;
    eva.time_to_weaken = eva.time_to_slacken = eva.time_to_worsen = 100;
    return world;
}

Load play_under_full_load(Rig& rig, GameId game, unsigned ms) {
    rig.open(game);
    rig.poke(game == GameId::Pet ? neediest_eva() : busiest_world(game));
    rig.choose(console::kSound);  // off and on again, which is a change to save
    rig.choose(console::kSound);
    const uint64_t writes = rig.eeprom().writes();
    const size_t tones = rig.board.parts().tones.size();
    const Load load = measure(rig, [&] {
        if (!this_board().has_uart()) {
            rig.choose(console::kResume);
            return rig.let_bot_play(ms);
        }
        const auto ignore = [](const auto&...) {};
        native::Watcher watcher("the board", rig.line(), {ignore, ignore, ignore}, 1min);
        rig.choose(console::kResume);
        rig.let_bot_play(ms, [&] { watcher.follow(0ms); });
        watcher.chip().request(link::kPull);
    });
    board::require(rig.eeprom().writes() > writes, "nothing was saved under load");
    board::require(rig.board.parts().tones.size() > tones + 2, "no tune played under load");
    return load;
}

Cycles evas_worst_step() {
    constexpr std::string_view kStep = "menagerie::step(";
    Rig rig;
    rig.play(GameId::Pet);
    board::Profile profile(rig.board, shipped_symbols());
    profile.time_calls(kStep);
    provoke_messes(rig, 64, 6);
    return profile.calls(kStep).worst;
}

Load messes_behind_a_game() {
    Rig rig(eeprom_with(make_eva(1, pet::Pace::Daily)));
    rig.open(GameId::Dragon);
    rig.poke(busiest_world(GameId::Dragon));
    rig.choose(console::kResume);
    return measure(rig, [&] { provoke_messes(rig, 16, kTicksPerMoment + 10); });
}

double least_eeprom_years() {
    constexpr double kTicksPerYear = 365.25 * 24 * 3600 * 1000;
    constexpr double kSaves = double{board::Eeprom::kWritesPerCell} * storage::kSlotCount;
    return (kSaves - SavePolicy::kMostCredits) * SavePolicy::kPerCredit * kTicksPerMoment /
           kTicksPerYear;
}

}  // namespace menagerie::testing
