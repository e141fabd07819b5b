// The panel that asks for the hour and her bedtime: each way in and out, and the news that it
// bears.
#include <doctest/doctest.h>

#include "app/catalog/catalog.hpp"
#include "native/device/transfer.hpp"
#include "tests/firmware/audience.hpp"
#include "tests/firmware/eeproms.hpp"
#include "tests/firmware/programs.hpp"

using namespace menagerie;
using namespace menagerie::testing;
using console::Panel;
using console::Screen;

namespace {

EepromContents daily_eeprom() { return eeprom_with(make_eva(1, pet::Pace::Daily)); }

bool asks(Rig& rig) {
    return rig.view().screen == Screen::Menu && rig.view().panel == Panel::Dials;
}
bool plays(Rig& rig) { return rig.view().screen == Screen::Play && rig.view().game == GameId::Pet; }

void push(Rig& rig, const host::Save& eva) {
    native::LinkClient chip = rig.host();
    native::push_pet(chip, eva);
}

// A Child of version 1 with a past, so that few of her values are a newborn's.
host::Save old_child() {
    host::Save eva = make_eva(4, pet::Pace::Daily, 1);
    Sink quiet;
    for (const Action care : {Action::Feed, Action::Toilet, Action::Play, Action::Clean}) {
        advance(eva.world, {}, to_ticks(13 * 3'600'000), quiet);
        step(eva.world, {0, care}, quiet);
    }
    REQUIRE(eva.world.pet.growth == pet::Growth::Child);
    return eva;
}

// She waits behind the dials, so not even her clock has moved.
void check_migrated(Rig& rig, const host::Save& old) {
    CHECK(asks(rig));
    CHECK(rig.shows_news());
    const AnyWorld eva = rig.eva();
    CHECK(rules_of(eva) == 2);
    const auto fields = host::catalog(GameId::Pet).fields.first(stored_fields_in(GameId::Pet, 2));
    int compared = 0;
    for (size_t at = 0; at < fields.size(); ++at) {
        if (fields[at].first_version != 1) continue;
        INFO(std::string(fields[at].name));
        CHECK(read_field(eva, at) == read_field(old.world, at));
        ++compared;
    }
    CHECK(compared > 40);
    const auto kept = rig.variable("storage::keepsake");
    CHECK(has({kept.begin(), kept.end()}, old.name));

    rig.tap(kFire);
    rig.tap(kLeft | kRight);
    rig.tap(kDown);
    CHECK(asks(rig));
    CHECK_FALSE(rig.shows_news());
    rig.wait(6000);
    Rig again(rig.eeprom().contents());
    CHECK_FALSE(again.shows_news());
    CHECK(holds_eva(again, old));
}

}  // namespace

ON_EACH_BOARD("E24: at power-on a daily Eva asks for the hour, and the answer is saved") {
    Rig rig(daily_eeprom());
    REQUIRE(asks(rig));
    CHECK_FALSE(rig.shows_news());
    rig.wait_for_save();
    rig.tap(kUp, 14);  // from noon, past midnight
    rig.tap(kRight);
    rig.tap(kDown, 22);  // from 21, back past midnight
    rig.tap(kRight);
    rig.tap(kDown);
    rig.tap(kFire);
    CHECK(plays(rig));
    rig.wait(6000);
    const pet::World eva = Rig(rig.eeprom().contents()).eva().pet;
    CHECK(eva.hour == 1);
    CHECK(eva.bedtime == 23);
}

ON_EACH_BOARD("a lively Eva asks nothing, but down in her menu opens the dials") {
    Rig rig(eeprom_with(make_eva(1)));
    CHECK(plays(rig));
    rig.tap(kLeft | kRight);
    rig.tap(kDown);
    CHECK(asks(rig));
    CHECK(rig.eva().pet.hour == pet::kUsualHour);  // that press turned nothing
    rig.tap(kFire);
    CHECK(plays(rig));

    rig.open(GameId::Pirate);
    rig.tap(kDown);
    CHECK_FALSE(asks(rig));
}

ON_EACH_BOARD("a new daily Eva asks for the hour, and a new lively one does not") {
    Rig rig;
    for (const console::MenuItem item : {console::kSpeed, console::kRestart}) {
        rig.open(GameId::Pet);
        rig.choose(item);
        rig.tap(kUp, console::kReplaceRow);
        rig.hold(kFire, 500);  // still held, it does not answer the next question too
        CHECK(asks(rig) == (item == console::kSpeed));
        rig.hold(0, 50);
        CHECK(rules_of(rig.eva()) == pet::World::kNewestRules);
        CHECK(rig.eva().pet.hour == pet::kUsualHour);
        CHECK(rig.eva().pet.bedtime == pet::kUsualBedtime);
    }
}

ON_EACH_BOARD("held keys and the pause turn no dial twice, and give Eva nothing") {
    Rig rig(daily_eeprom());
    rig.hold(kUp, 1000);
    rig.hold(0, 50);
    rig.tap(kUp | kDown);
    rig.tap(kLeft | kRight);
    rig.hold(kLeft, 40);
    rig.tap(kLeft | kRight);
    CHECK(asks(rig));
    CHECK(rig.view().place == 0);
    CHECK(rig.eva().pet.hour == pet::kUsualHour + 1);
    CHECK(rig.eva().pet.bedtime == pet::kUsualBedtime);
    rig.hold(kFire, 500);
    CHECK(plays(rig));
    CHECK(rig.eva().pet.answer == Action::None);
}

TEST_CASE("unanswered, the dials give way to her life when the screen goes dark") {
    Rig rig(daily_eeprom());
    rig.tap(kUp);
    rig.wait(62'000);
    CHECK_FALSE(rig.display().is_on());
    CHECK(plays(rig));
    CHECK(rig.eva().pet.clock >= 1);
    rig.tap(kUp, 2);
    CHECK(rig.eva().pet.hour == pet::kUsualHour + 1);
}

ON_EACH_UNO("a reset does not ask for the hour again") {
    Rig rig(daily_eeprom());
    rig.tap(kUp);
    rig.tap(kFire);
    rig.wait(400);
    rig.board.press_reset();
    rig.board.run_until_asleep();
    CHECK(plays(rig));
    CHECK(rig.eva().pet.hour == pet::kUsualHour + 1);
}

ON_EACH_LINKED_BOARD("a push closes the dials, and the pushed Eva keeps her own hour") {
    Rig rig(daily_eeprom());
    rig.tap(kUp);
    host::Save pushed = make_eva(2, pet::Pace::Daily);
    pushed.world.pet.hour = 8;
    push(rig, pushed);
    CHECK(plays(rig));
    rig.tap(kUp);
    CHECK(holds_eva(rig, pushed));
}

ON_EACH_LINKED_BOARD("a watching host follows the dials") {
    Rig rig(daily_eeprom());
    Audience audience(rig);
    audience.follow(5);
    for (int hour = pet::kUsualHour; hour != pet::kUsualBedtime; ++hour) {
        rig.tap(kUp);
        audience.follow(3);
    }
    CHECK(asks(rig));
    rig.tap(kFire);
    rig.wait(300);
    audience.follow(10);
    CHECK(audience.snapshots.back().pet.hour == pet::kUsualBedtime);
    CHECK(has(audience.text, "Sleep: Up → Drowsy"));
    CHECK(audience.gaps == "");
}

ON_EACH_BOARD("a saved Eva of version 1 keeps every value and her name, and tells the news once") {
    const host::Save old = old_child();
    EepromContents eeprom = board::Eeprom::blank();
    if (this_board().has_uart()) {
        write_layout_1(eeprom, 0, 1, host::to_bytes(old));
    } else {
        write_shared_layout(eeprom, 0, 1, host::to_bytes(old));
    }
    Rig rig(eeprom);
    check_migrated(rig, old);
}

ON_EACH_LINKED_BOARD("so does a pushed Eva of version 1") {
    Rig rig;
    push(rig, old_child());
    check_migrated(rig, old_child());
}
