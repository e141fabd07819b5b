// What only an Uno has: a reset whenever its port is opened, and a display that may be on I2C.
#include <doctest/doctest.h>

#include "firmware/moments.hpp"
#include "native/device/transfer.hpp"
#include "tests/firmware/eeproms.hpp"
#include "tests/firmware/figures.hpp"

using namespace menagerie;
using namespace menagerie::testing;
using Wiring = board::Twi::Wiring;

namespace {

uint32_t tick_of(const AnyWorld& world) { return basics_of(world).tick.low; }

// A checkpoint is taken each moment, between two frames.
constexpr uint32_t kMostTicksLost = kTicksPerMoment + 40;

void reset(Rig& rig) {
    rig.board.press_reset();
    rig.board.run_until_asleep();
}

host::Save pull(Rig& rig) {
    native::LinkClient chip = rig.host();
    const auto save = host::from_bytes(native::pull_save(chip));
    REQUIRE_MESSAGE(save, save.error());
    return *save;
}

// As a LinkClient on a serial port asks, but by the board's clock.
bool answers_a_hosts_greeting(Rig& rig) {
    link::Frame hello;
    hello.begin(1, link::kHello);
    hello.seal();
    for (int tries = 0; tries < native::LinkClient::kTries; ++tries) {
        rig.board.send({hello.wire(), hello.wire_size()});
        rig.wait(native::LinkClient::kSerialPatience.count());
        link::Frame reply;
        for (const uint8_t byte : std::exchange(rig.board.parts().usart.output, {})) {
            if (reply.receive(byte) && reply.kind() == link::kDone) return true;
        }
    }
    return false;
}

}  // namespace

ON_EACH_UNO("a reset keeps what Eva has lived since her last save, and the settings") {
    const host::Save eva = make_eva(1);
    Rig rig(eeprom_with(eva));
    rig.wait_for_save();
    rig.wait(20'000);
    rig.open(GameId::Pirate);
    rig.choose(console::kSound);
    rig.wait(kMostTicksLost);
    const uint32_t lived = tick_of(rig.eva());
    REQUIRE(tick_of(Rig(rig.eeprom().contents()).eva()) < lived - 19'000);

    reset(rig);
    CHECK(tick_of(rig.eva()) >= lived);
    CHECK(holds_eva(rig, eva));
    CHECK(rig.preferences().flags == storage::kMuted);
    CHECK(pull(rig).name == eva.name);
}

ON_EACH_UNO("whenever the reset comes, Eva loses a third of a second at most") {
    const host::Save eva = make_eva(1, pet::Pace::Daily);
    Rig rig(eeprom_with(eva));
    rig.pass_dials();
    // Through one whole moment in small steps, and then through the save that a power-on makes.
    for (Cycles wait = milliseconds(500); wait < milliseconds(4200);
         wait += wait < milliseconds(800) ? milliseconds(1) / 2 : milliseconds(97)) {
        CAPTURE(wait);
        const uint32_t due = tick_of(rig.eva()) + wait / milliseconds(1);
        rig.board.run(wait);
        reset(rig);
        REQUIRE(tick_of(rig.eva()) + kMostTicksLost >= due);
    }
    CHECK(holds_eva(rig, eva));
}

ON_EACH_UNO("a reset straight after a push keeps the pushed Eva") {
    Rig rig(eeprom_with(make_eva(1)));
    rig.wait(600);
    const std::vector<uint8_t> earlier(rig.board.memory().begin(), rig.board.memory().end());
    native::LinkClient chip = rig.host();
    native::push_pet(chip, make_eva(2));
    rig.board.press_reset();
    SUBCASE("with a checkpoint of her") {}
    SUBCASE("with a checkpoint from before her save") {
        const size_t from = this_board().chip.ram_start;
        std::ranges::copy(std::span(earlier).subspan(from), &rig.board.memory()[from]);
    }
    rig.board.run_until_asleep();
    CHECK(holds_eva(rig, make_eva(2)));
}

ON_EACH_UNO("a host waits for each real bootloader to start the game, and Eva is as she was") {
    for (const char* bootloader : {MENAGERIE_OPTIBOOT, MENAGERIE_ATMEGABOOT}) {
        for (const unsigned asks_after : {0, 60, 300, 700}) {
            CAPTURE(bootloader);
            CAPTURE(asks_after);
            const host::Save eva = make_eva(1);
            Rig rig(shipped_image(), eeprom_with(eva), board::read_image(bootloader));
            rig.wait(8000);
            const uint32_t lived = tick_of(rig.eva());
            const std::vector<uint8_t> flash(rig.board.flash().begin(), rig.board.flash().end());
            rig.board.press_reset();
            rig.wait(asks_after);
            REQUIRE(answers_a_hosts_greeting(rig));
            const host::Save pulled = pull(rig);
            CHECK(tick_of(pulled.world) + kMostTicksLost >= lived);
            CHECK(holds_eva(rig, eva));
            CHECK(std::ranges::equal(rig.board.flash(), flash));
        }
    }
}

ON_THE_BOARD("uno-i2c", "with no display, or no pull-ups, every tick runs and the link answers") {
    for (const Wiring wiring : {Wiring::NoAnswer, Wiring::NoPullUps}) {
        Rig rig(eeprom_with(make_eva(1)));
        rig.board.parts().twi.wiring = wiring;
        reset(rig);
        const Load load = measure(rig, [&] { rig.wait(3000); });
        CHECK(load.frames == 0);
        CHECK(load.timing.ticks_run >= 3000);
        CHECK(load.timing.worst_lateness <= milliseconds(4));
        CHECK(pull(rig).name == make_eva(1).name);
    }
}

ON_THE_BOARD("uno-i2c", "a reset in the middle of a byte does not leave the display stuck") {
    Rig rig(eeprom_with(make_eva(1)));
    int times_held = 0;
    for (Cycles offset = 0; offset < 3000; offset += 37) {
        const uint64_t frames = rig.display().frames();
        REQUIRE(rig.board.run_until([&] { return rig.display().frames() > frames + 1; },
                                    milliseconds(200)));
        rig.board.run(milliseconds(20) + offset);
        rig.board.press_reset();
        times_held += rig.board.parts().twi.is_held();
        rig.board.run_until_asleep();
    }
    CHECK(times_held > 0);
    rig.wait(100);
    CHECK(rig.shows_its_world({}));
}
