// Games played through the pins on the real tick, and what a host sees of them.
#include <doctest/doctest.h>

#include <set>

#include "app/catalog/words.hpp"
#include "app/recording/replay.hpp"
#include "native/device/transfer.hpp"
#include "tests/firmware/audience.hpp"
#include "tests/firmware/figures.hpp"

using namespace menagerie;
using namespace menagerie::testing;
using namespace std::chrono_literals;

namespace {

// Plays with a bot, comparing pictures on the way and worlds at the end. Returns the transitions.
std::string play_and_replay(GameId game, unsigned ms) {
    Rig rig;
    rig.open(game);
    Audience audience(rig);
    audience.follow(5);
    rig.choose(console::kResume);
    int glances = 0;
    rig.let_bot_play(ms, [&] {
        audience.follow();
        if (++glances % 10 == 0) REQUIRE(rig.shows_its_world({rig.view().cursor, false}));
    });
    rig.tap(kLeft | kRight);
    audience.follow(5);

    CHECK(audience.gaps == "");
    REQUIRE(audience.snapshots.size() == 1);
    CHECK(basics_of(audience.snapshots[0]).tick.low == 0);
    const AnyWorld on_chip = game == GameId::Pet ? rig.eva() : rig.arcade();
    AnyWorld replayed = audience.watcher.world().value_or(AnyWorld{});
    Sink quiet;
    // No button was held after the last mark.
    while (basics_of(replayed).tick.low < basics_of(on_chip).tick.low) step(replayed, {}, quiet);
    CHECK(basics_of(on_chip).tick.low > ms);
    CHECK(host::world_json(0, replayed) == host::world_json(0, on_chip));
    return audience.text;
}

}  // namespace

ON_EACH_LINKED_BOARD("Eva, played live, replays to the same world and shows the device view") {
    CHECK(play_and_replay(GameId::Pet, 15'000).find("Mood: Content → ") != std::string::npos);
}

ON_EACH_LINKED_BOARD(
    "the dragon game, played live, replays to the same world and shows the device view") {
    const WithGame with_game(GameId::Dragon);
    CHECK(play_and_replay(GameId::Dragon, 15'000).find("MonsterSeen") != std::string::npos);
}

ON_EACH_LINKED_BOARD(
    "the pirate game, played live, replays to the same world and shows the device view") {
    CHECK(play_and_replay(GameId::Pirate, 15'000).find("Wander → Chase") != std::string::npos);
}

TEST_CASE("watching gives the words of a trace, with the deciding values") {
    Rig rig;
    rig.open(GameId::Dragon);
    AnyWorld world = rig.arcade();
    world.dragon.dragon.health = 76;
    rig.poke(world);
    Audience audience(rig);
    audience.follow(5);
    rig.choose(console::kResume);
    audience.follow(5);
    CHECK(audience.text == "Owner: Move → Heal, dragon health 76 is below 80\n");
}

ON_EACH_LINKED_BOARD("a watcher follows the player into another game") {
    Rig rig;
    Audience audience(rig);
    audience.follow(5);
    rig.play(GameId::Pirate);
    rig.tap(kFire);
    audience.follow(10);
    CHECK(audience.snapshots.back().game == GameId::Pirate);
    CHECK(audience.text.find("Bullet: Ready → Flying") != std::string::npos);
    CHECK(audience.gaps == "");
}

ON_EACH_LINKED_BOARD("a watcher says what it missed, and finds its place again") {
    Rig rig;
    rig.play(GameId::Pirate);
    Audience audience(rig);
    audience.follow(5);
    std::string cause;
    SUBCASE("a report is lost") {
        cause = "the line lost";
        rig.tap(kLeft);
        rig.board.parts().usart.output.clear();
    }
    SUBCASE("the chip's world goes astray") {
        cause = "differ from the replay";
        AnyWorld world = rig.arcade();
        world.pirate.ghosts[0].health = 0;
        rig.poke(world);
    }
    SUBCASE("the host is silent for 3 s") {
        cause = "stopped reporting";
        rig.wait(3500);
    }
    rig.wait(300);
    audience.follow(10);
    CHECK(audience.gaps.find(cause) != std::string::npos);
    CHECK(audience.snapshots.size() == 2);
}

ON_EACH_LINKED_BOARD("noise on the serial line is ignored, and the game goes on") {
    const WithGame with_game(GameId::Dragon);
    Rig rig;
    rig.play(GameId::Dragon);
    AnyWorld expected = rig.arcade();
    std::vector<uint8_t> noise(12'000);
    std::minstd_rand chance(1);
    for (uint8_t& byte : noise) byte = chance() % 8 == 0 ? link::kFrameStart : chance() % 64;
    const Load load = measure(rig, [&] {
        rig.board.send(noise);
        rig.wait(3200);
    });
    CHECK(load.timing.ticks_run == load.timing.ticks_due);
    CHECK(load.timing.worst_lateness <= milliseconds(4));
    CHECK(rig.board.parts().usart.output.empty());
    const AnyWorld on_chip = rig.arcade();
    Sink quiet;
    advance(expected, {}, to_ticks(basics_of(on_chip).tick.low - basics_of(expected).tick.low),
            quiet);
    CHECK(fingerprint(on_chip) == fingerprint(expected));
    CHECK_NOTHROW(rig.host());
}

ON_EACH_LINKED_BOARD("driving the chip leaves its Eva unharmed, and it plays on afterwards") {
    Rig rig(eeprom_with(make_eva(7)));
    native::LinkClient chip = rig.host();
    chip.start({GameId::Pet, 1});
    const uint32_t waiting = fingerprint(rig.eva());
    chip.advance({0, Action::Spank}, 100'000, true);
    rig.tap(kFire);
    CHECK_FALSE(rig.display().is_on());
    CHECK(fingerprint(rig.eva()) == waiting);

    SUBCASE("when released") { chip.request(link::kRelease); }
    SUBCASE("after 3 s of silence") {
        rig.wait(2900);
        CHECK(fingerprint(rig.eva()) == waiting);
        rig.wait(400);
    }
    rig.wait(100);
    CHECK(rig.display().is_on());
    CHECK(fingerprint(rig.eva()) != waiting);
    CHECK(rig.eva().pet.mood == pet::Mood::Content);
    CHECK(host::from_bytes(native::pull_save(chip))->name == make_eva(7).name);
}

ON_EACH_LINKED_BOARD(
    "a slow host finds its world as it left it, but the player never resumes that world") {
    Rig rig;
    native::LinkClient chip = rig.host();
    chip.start({GameId::Pirate, 1});
    chip.advance({}, 1, false);
    const native::Bytes world = chip.capture();
    rig.wait(3500);
    CHECK(chip.capture() == world);
    chip.request(link::kRelease);
    rig.open(GameId::Pirate);
    CHECK(basics_of(rig.arcade()).tick.low == 0);
}

ON_EACH_LINKED_BOARD("a repeated request does not advance twice") {
    Rig rig;
    native::LinkClient chip = rig.host();
    chip.start({GameId::Pet, 1});
    link::Frame advance;
    advance.begin(200, link::kAdvance);
    advance.put(0, 3);
    advance.put(10, link::kTicksBytes);
    advance.seal();
    for (int tries = 0; tries < 2; ++tries) {
        rig.board.send({advance.wire(), advance.wire_size()});
        rig.wait(30);
    }
    CHECK(basics_of(rig.arcade()).tick.low == 10);
}

ON_EACH_LINKED_BOARD("the chip refuses to adopt a damaged save, and keeps its Eva") {
    Rig rig(eeprom_with(make_eva(7)));
    native::LinkClient chip = rig.host();
    native::Bytes bytes = host::to_bytes({make_eva(8).world, "Other", TimeAway::Waits});
    bytes[20] ^= 1;
    chip.write_image(bytes);
    CHECK_THROWS_AS(chip.request(link::kPush, {uint8_t(bytes.size())}), native::Unavailable);
    CHECK_THROWS_AS(chip.request(link::kPush, {255}), native::Unavailable);
    CHECK(host::from_bytes(native::pull_save(chip))->name == make_eva(7).name);
}
