// The console as a player meets it: through its buttons, its display and its piezo.
#include <doctest/doctest.h>

#include <set>

#include "core/sound/tunes.hpp"
#include "tests/firmware/figures.hpp"

using namespace menagerie;
using namespace menagerie::testing;
using console::Screen;

namespace {

uint32_t tick_of(const AnyWorld& world) { return basics_of(world).tick.low; }

// In cycles.
std::vector<Cycles> periods_of(Cue cue) {
    std::vector<Cycles> periods;
    for (uint8_t i = 0; tunes::note_of(cue, i).ticks != 0; ++i) {
        const Cycles half_us = tunes::note_of(cue, i).half_period_us;
        if (half_us != 0) periods.push_back(2 * half_us * milliseconds(1) / 1000);
    }
    return periods;
}

std::vector<Cycles> take_periods_heard(Rig& rig) {
    std::vector<Cycles> periods;
    for (const board::Tone& tone : std::exchange(rig.board.parts().tones, {})) {
        if (tone.period != 0) periods.push_back(tone.period);
    }
    return periods;
}

}  // namespace

ON_EACH_BOARD("a hungry Eva is fed through the button pins, and shows and sounds it") {
    host::Save hungry = make_eva(1);
    hungry.world.pet.hunger = pet::Hunger::Hungry;
    hungry.world.pet.hunger_level = 1;
    Rig rig(eeprom_with(hungry));
    rig.tap(kRight, 3);
    const Picture before = rig.display().picture();
    rig.tap(kFire);
    rig.wait(600);
    CHECK(rig.eva().pet.hunger == pet::Hunger::Full);
    CHECK(rig.eva().pet.answer == Action::Feed);
    CHECK(rig.display().picture() != before);
    CHECK(take_periods_heard(rig) == periods_of(Cue::Eat));
}

ON_EACH_BOARD("a bouncing button makes one action") {
    Rig rig(eeprom_with(make_eva(1)));
    rig.tap(kRight, 3);  // feeding a full Eva is counted
    std::minstd_rand chance(1);
    for (const uint8_t settled : {kFire, uint8_t{0}}) {
        for (int bounce = 0; bounce < 30; ++bounce) {
            rig.board.parts().buttons = bounce % 2 == 0 ? kFire : 0;
            rig.board.run(chance() % (milliseconds(5) / 8));
        }
        rig.hold(settled, 80);
    }
    CHECK(rig.eva().pet.useless_actions == 1);
}

ON_EACH_BOARD("P11: left and right together pause any game and open its menu") {
    for (const GameId game : {GameId::Pet, GameId::Dragon, GameId::Pirate}) {
        const WithGame with_game(game);
        Rig rig;
        const auto world = [&] { return game == GameId::Pet ? rig.eva() : rig.arcade(); };
        rig.play(game);
        rig.hold(kLeft, 40);
        rig.tap(kLeft | kRight);
        CHECK(rig.view().screen == Screen::Menu);
        const uint32_t paused = fingerprint(world());
        rig.wait(200);
        CHECK(fingerprint(world()) == paused);
        const uint32_t tick = tick_of(world());
        rig.choose(console::kResume);
        CHECK(tick_of(world()) > tick);
        CHECK(tick_of(world()) <= tick + 50);
    }
}

ON_EACH_BOARD("P11: fire summons in the dragon game, but not the press that starts it") {
    const WithGame with_game(GameId::Dragon);
    Rig rig;
    rig.play(GameId::Dragon);
    CHECK(rig.arcade().dragon.monsters[0].state == dragon::MonsterState::Absent);
    rig.tap(kFire);
    CHECK(rig.arcade().dragon.monsters[0].state != dragon::MonsterState::Absent);
}

ON_EACH_BOARD("the four direction pins move the pirate their own ways") {
    Rig rig;
    rig.play(GameId::Pirate);
    const auto walk = [&](uint8_t button) {
        const Point from = rig.arcade().pirate.pirate.at;
        rig.tap(button);
        const Point to = rig.arcade().pirate.pirate.at;
        return heading_to({pixels(50), pixels(50)}, {uint16_t(pixels(50) + 8 * (to.x - from.x)),
                                                     uint16_t(pixels(50) + 8 * (to.y - from.y))});
    };
    CHECK(walk(kUp) == Heading::Up);
    CHECK(walk(kLeft) == Heading::Left);
    CHECK(walk(kDown) == Heading::Down);
    CHECK(walk(kRight) == Heading::Right);
}

ON_EACH_BOARD("the slower speed runs five ticks in eight") {
    Rig rig;
    rig.open(GameId::Pirate);
    rig.choose(console::kSpeed);
    rig.choose(console::kResume);
    const uint32_t before = tick_of(rig.arcade());
    rig.wait(800);
    CHECK(tick_of(rig.arcade()) - before == doctest::Approx(500).epsilon(0.01));
}

ON_EACH_BOARD("mute silences the piezo and outlasts a power cut") {
    Rig rig;
    rig.open(GameId::Pirate);
    rig.choose(console::kSound);
    rig.wait_for_save();
    Rig again(rig.eeprom().contents());
    again.play(GameId::Pirate);
    again.hold(kFire, 300);
    CHECK(again.arcade().pirate.bullet.state != pirate::BulletState::Ready);
    CHECK(take_periods_heard(again).empty());
}

// On most boards these are two images, so each must also keep the score of the game that it lacks.
ON_EACH_BOARD("an ending keeps the best result, and fire then starts a new game") {
    EepromContents eeprom = board::Eeprom::blank();
    for (const GameId game : {GameId::Dragon, GameId::Pirate}) {
        const WithGame with_game(game);
        Rig rig(eeprom);
        for (const uint16_t result : {150, 200, 100, 170}) rig.end_game(game, result);
        rig.tap(kFire);
        CHECK(rig.view().screen == Screen::Play);
        CHECK_FALSE(is_finished(rig.arcade()));
        CHECK(score_of(rig.arcade()) == 0);
        rig.wait(5000);
        eeprom = rig.eeprom().contents();
    }
    Rig again(eeprom);
    CHECK(again.preferences().best[0] == 200);
    CHECK(again.preferences().best[1] == 100);
}

ON_EACH_BOARD("starting a new Eva takes an answer to its question") {
    Rig rig(eeprom_with(make_eva(1)));
    rig.open(GameId::Pet);
    const uint32_t old_eva = fingerprint(rig.eva());
    rig.choose(console::kSpeed);
    rig.tap(kLeft);  // moving away withdraws the question
    rig.choose(console::kSpeed);
    CHECK(fingerprint(rig.eva()) == old_eva);
    rig.tap(kUp, console::kReplaceRow);
    rig.tap(kFire);
    CHECK(rig.eva().pet.pace == pet::Pace::Daily);
}

ON_EACH_BOARD("E23: behind another game a lively Eva waits, and a daily one lives on exactly") {
    for (const pet::Pace pace : {pet::Pace::Lively, pet::Pace::Daily}) {
        host::Save eva = make_eva(1, pace);
        eva.world.pet.time_to_hungry = 2;
        Rig rig(eeprom_with(eva));
        rig.play(GameId::Pirate);
        const uint32_t before = tick_of(rig.eva());
        take_periods_heard(rig);
        rig.wait(2600);
        const bool lives_on = pace == pet::Pace::Daily;
        CHECK((take_periods_heard(rig) == periods_of(Cue::Call)) == lives_on);
        CHECK(rig.shows_its_world({0, lives_on}));

        rig.open(GameId::Pet);
        const AnyWorld after = rig.eva();
        CHECK((tick_of(after) - before > 2600) == lives_on);
        Sink quiet;
        for (uint32_t left = tick_of(after); left != 0; --left) step(eva.world, {}, quiet);
        CHECK(fingerprint(after) == fingerprint(eva.world));
    }
}

ON_EACH_BOARD("left alone the screen goes dark, and wakes when Eva calls or a button is pressed") {
    host::Save eva = make_eva(1, pet::Pace::Daily);
    eva.world.pet.time_to_hungry = 63;
    Rig rig(eeprom_with(eva));
    rig.pass_dials();
    rig.wait(59'000);
    CHECK(rig.display().is_on());
    rig.wait(2000);
    CHECK_FALSE(rig.display().is_on());
    const Load dark = measure(rig, [&] { rig.wait(1000); });
    CHECK(dark.timing.asleep > dark.duration * 3 / 4);

    rig.wait(1500);
    CHECK(rig.display().is_on());
    CHECK(take_periods_heard(rig) == periods_of(Cue::Call));
    rig.wait(15'000);
    REQUIRE_FALSE(rig.display().is_on());
    rig.tap(kFire);
    CHECK(rig.display().is_on());
    CHECK(rig.eva().pet.answer == Action::None);  // that press only woke it
}

ON_EACH_BOARD("the watchdog restarts a program that hangs, with the saved Eva") {
    Rig rig(eeprom_with(make_eva(1, pet::Pace::Daily)));
    rig.wait(100);
    rig.board.hang();
    REQUIRE(rig.board.run_until([&] { return !rig.board.is_hung(); }, milliseconds(1100)));
    const uint64_t frames = rig.display().frames();
    rig.wait(300);
    CHECK(rig.display().frames() > frames);
    CHECK(rig.display().is_on());
    CHECK(rig.eva().pet.pace == pet::Pace::Daily);
}

ON_EACH_BOARD("every power-on gives a different seed") {
    std::set<uint32_t> games;
    SUBCASE("by the count of saves, even with the same noise and the same timing") {
        EepromContents eeprom = eeprom_with(make_eva(1));
        for (int power_on = 0; power_on < 4; ++power_on) {
            Rig rig(eeprom);
            rig.open(GameId::Pirate);
            games.insert(fingerprint(rig.arcade()));
            rig.wait_for_save();
            eeprom = rig.eeprom().contents();
        }
    }
    SUBCASE("by an open pin's noise, with a blank EEPROM") {
        for (uint32_t noise = 1; noise <= 4; ++noise) {
            games.insert(fingerprint(Rig(board::Eeprom::blank(), noise).eva()));
        }
    }
    CHECK(games.size() == 4);
}

TEST_CASE("the oscillator takes its calibration from the EEPROM only if that is intact") {
    const auto calibration_after = [](std::array<uint8_t, 3> bytes) {
        EepromContents eeprom = board::Eeprom::blank();
        std::ranges::copy(bytes, eeprom.begin());
        return Rig(eeprom).board.parts().oscillator_calibration();
    };
    CHECK(calibration_after({0xCA, 0xA7, 0x58}) == 0xA7);
    CHECK(calibration_after({0xCA, 0xA7, 0x59}) == 0);
    CHECK(calibration_after({0x00, 0xA7, 0x58}) == 0);
}
