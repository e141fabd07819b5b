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

AnyWorld new_world(GameId game, uint8_t rules) {
    AnyWorld world{};
    start(world, {.game = game, .seed = 1, .rules = rules});
    return world;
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

AnyWorld busiest_world(GameId game, uint8_t rules) {
    AnyWorld world = new_world(game, rules);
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

AnyWorld crowded_quest() {
    using namespace dragon;
    AnyWorld any = new_world(GameId::Dragon, 2);
    World& world = any.dragon;
    world.wave = kWavesPerChampion;
    world.ranks = {kTopRank, kTopRank, kTopRank};
    uint8_t y = 8;
    for (Monster& monster : world.monsters) {
        monster.at = {pixels(y % 8 == 0 ? 80 : 66), pixels(y)};
        monster.state = MonsterState::Chase;
        enter_monster(world, monster);
        y += 12;
    }
    Monster& champion = world.monsters[2];
    champion.champion = true;
    champion.state = MonsterState::WindUp;
    enter_monster(world, champion);
    world.base.cue = Cue::None;
    return any;
}

AnyWorld crowded_voyage() {
    using namespace pirate;
    AnyWorld any = new_world(GameId::Pirate, 2);
    World& world = any.pirate;
    world.deck = kCallDeck;
    const GhostState states[] = {GhostState::Call, GhostState::Rally, GhostState::Mend,
                                 GhostState::Flee};
    for (uint8_t slot = 0; slot < kGhostCount; ++slot) {
        Ghost& ghost = world.ghosts[slot];
        ghost.state = states[slot];
        ghost.health = kFleeBelow + 10 * slot;
        ghost.at = {pixels(slot % 2 == 0 ? 70 : 22), pixels(14 + 9 * slot)};
        enter_ghost(world, ghost);
    }
    world.base.cue = Cue::None;
    return any;
}

AnyWorld swelling_captain() {
    using namespace pirate;
    AnyWorld any = new_world(GameId::Pirate, 2);
    World& world = any.pirate;
    world.deck = kCaptainDeck;
    world.kills = kCaptainDeckKills;
    world.captain.state = CaptainState::Swell;
    world.captain.health = kFullHealth;
    world.captain.at = {pixels(62), pixels(28)};
    world.captain.timer = kSwellTicks;
    return any;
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
    return play_under_full_load(rig, game == GameId::Pet ? neediest_eva() : busiest_world(game),
                                ms);
}

Load play_under_full_load(Rig& rig, const AnyWorld& world, unsigned ms) {
    rig.open(world.game);
    rig.poke(world);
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
        watcher.chip().request(watcher.chip().has(GameId::Pet) ? link::kPull : link::kStatus);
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
    return (kSaves - SavePolicy::kMostCredits) * SavePolicy::kMomentsPerCredit * kTicksPerMoment /
           kTicksPerYear;
}

}  // namespace menagerie::testing
