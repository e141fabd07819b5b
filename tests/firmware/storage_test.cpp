// Eva in the EEPROM.
#include <doctest/doctest.h>

#include "firmware/save_policy.hpp"
#include "native/device/transfer.hpp"
#include "tests/firmware/eeproms.hpp"
#include "tests/firmware/figures.hpp"

using namespace menagerie;
using namespace menagerie::testing;

namespace {

// In the layout that this board writes.
void write_slot(EepromContents& eeprom, int slot, uint16_t number, const native::Bytes& save) {
    if (this_board().has_uart()) return write_layout_2(eeprom, slot, number, save);
    write_shared_layout(eeprom, slot, number, save);
}

int slot_count() { return this_board().has_uart() ? 4 : 2; }

// Returns as her save begins.
void replace_eva(Rig& rig, const host::Save& eva) {
    if (this_board().has_uart()) {
        const native::Bytes bytes = host::to_bytes(eva);
        native::LinkClient chip = rig.host();
        chip.write_image(bytes);
        chip.request(link::kPush, {uint8_t(bytes.size())});
    } else {
        rig.poke(eva.world);
        rig.board.run_until([&] { return rig.eeprom().writes() != 0; }, milliseconds(5000));
    }
}

// Replaces Eva, and restarts from what a power cut would leave at each byte of the new one's save.
void check_every_cut(const EepromContents& eeprom, const host::Save& old_eva) {
    const host::Save new_eva = make_eva(99, pet::Pace::Daily);
    Rig rig(eeprom);
    replace_eva(rig, new_eva);

    uint64_t cuts = 0;
    const auto next_write_began = [&] { return rig.eeprom().writes() != cuts; };
    while (rig.board.run_until(next_write_began, milliseconds(200))) {
        REQUIRE(rig.eeprom().writes() == ++cuts);
        const auto cut = [&](uint8_t garbage) {
            return rig.eeprom().after_power_cut(rig.board.now(), garbage);
        };
        for (const EepromContents& left : {cut(0xFF), cut(cuts * 37), rig.eeprom().contents()}) {
            Rig restarted(left);
            CAPTURE(cuts);
            REQUIRE((holds_eva(restarted, old_eva) || holds_eva(restarted, new_eva)));
            REQUIRE(restarted.preferences().best[0] == kOldBest);
        }
    }
    CHECK(cuts > (this_board().has_uart() ? 100 : 20));  // a poked Eva keeps the old name
    Rig restarted(rig.eeprom().contents());
    CHECK(holds_eva(restarted, new_eva));
}

}  // namespace

ON_EACH_BOARD("power cut at every byte of a save leaves the old Eva or the new one") {
    EepromContents eeprom = board::Eeprom::blank();
    host::Save old_eva;
    for (int slot = 0; slot < slot_count(); ++slot) {
        old_eva = make_eva(slot);
        old_eva.name = "Eva";
        write_slot(eeprom, slot, 0x100 - slot_count() + slot, host::to_bytes(old_eva));
    }
    check_every_cut(eeprom, old_eva);
}

TEST_CASE("power cut at every byte of the move from layout 1, wherever its newest slot lies") {
    for (int slot = 0; slot < kLayout1Slots; ++slot) {
        CAPTURE(slot);
        check_every_cut(full_layout_1(slot, 0xFC + slot, make_old_eva(1)), make_old_eva(1));
    }
}

ON_EACH_BOARD("a blank EEPROM, or another program's, gives a new Eva who is then saved") {
    EepromContents eeprom = board::Eeprom::blank();
    SUBCASE("blank") {}
    SUBCASE("zeroes") { eeprom.fill(0); }
    SUBCASE("noise") { std::ranges::generate(eeprom, std::minstd_rand(1)); }
    SUBCASE("a slot with no save") {
        Ring ring(eeprom);
        ring.preferences() = {};
        ring.write({});
        eeprom = ring.cells;
    }
    SUBCASE("a save of another game") {
        host::Save pirate{};
        start(pirate.world, {GameId::Pirate, 1});
        if (this_board().has_uart())
            write_layout_1(eeprom, 0, 1, host::to_bytes(pirate));
        else
            write_shared_layout(eeprom, 0, 1, host::to_bytes(pirate));
    }
    Rig rig(eeprom);
    const host::Save newborn{rig.eva(), "", TimeAway::Waits};
    REQUIRE(newborn.world.game == GameId::Pet);
    CHECK(newborn.world.pet.health == 5);
    CHECK(newborn.world.pet.clock == 0);
    CHECK(rig.preferences().best[0] == 0);
    rig.wait_for_save();
    Rig again(rig.eeprom().contents(), 2);
    CHECK(holds_eva(again, newborn));
}

TEST_CASE("new firmware reads the slots of its predecessors, across a wrap of their numbers") {
    EepromContents eeprom = board::Eeprom::blank();
    write_layout_1(eeprom, 0, 0xFFFF, host::to_bytes(make_old_eva(1)));
    write_layout_1(eeprom, 1, 0, host::to_bytes(make_old_eva(2)));
    write_layout_1(eeprom, 5, 0xFFFE, host::to_bytes(make_old_eva(3)));
    Rig rig(eeprom);
    CHECK(holds_eva(rig, make_old_eva(2)));
    CHECK(rig.preferences().best[0] == 77);

    eeprom[4 + 170 + 60] ^= 1;
    Rig damaged(eeprom);
    CHECK(holds_eva(damaged, make_old_eva(1)));
}

TEST_CASE("a save from other firmware can be pulled, and stays until the player starts anew") {
    native::Bytes save = host::to_bytes(make_old_eva(1));
    save.resize(save.size() - kSaveChecksumBytes);
    auto* write = write_layout_1;
    SUBCASE("a later release") { ++save[1]; }
    SUBCASE("one field fewer") { save.pop_back(); }
    SUBCASE("later rules and the longest save, in layout 2") {
        write = write_layout_2;
        save[2] = 200;
        save.resize(kMaxSaveBytes - kSaveChecksumBytes);
    }
    save = with_checksum(save);
    EepromContents eeprom = board::Eeprom::blank();
    write_layout_1(eeprom, 0, 0, host::to_bytes(make_old_eva(2)));
    write(eeprom, 2, 1, save);
    Rig rig(eeprom);
    {
        native::LinkClient chip = rig.host();
        CHECK(native::pull_save(chip) == save);
    }
    rig.play(GameId::Pet);
    rig.tap(kFire);
    rig.wait(4000);
    CHECK(rig.eeprom().writes() == 0);
    rig.open(GameId::Pet);
    rig.choose(console::kRestart);
    rig.tap(kUp, console::kReplaceRow);
    rig.tap(kFire);
    CHECK_NOTHROW(rig.wait_for_save());
}

ON_EACH_BOARD("an action is in the EEPROM within five seconds") {
    Rig rig(eeprom_with(make_eva(1)));
    rig.wait_for_save();  // that of the power-on
    rig.tap(kRight, 2);
    rig.tap(kFire);
    rig.wait(4900);
    CHECK(Rig(rig.eeprom().contents()).eva().pet.mood == pet::Mood::Angry);
}

ON_EACH_LINKED_BOARD("saves wear the slots evenly") {
    Rig rig;
    native::LinkClient chip = rig.host();
    for (uint32_t save = 0; save < 2 * storage::kSlotCount; ++save) {
        native::push_pet(chip, make_eva(save));
    }
    // The console adds saves of its own. Each slot begins with its number.
    int saves = 0;
    for (size_t at = storage::kFirstSlotAt; at < storage::kEndOfSlots; at += storage::kSlotStride) {
        saves = std::max<int>(saves, rig.eeprom().contents()[at]);
    }
    REQUIRE(saves >= 2 * storage::kSlotCount);
    REQUIRE(saves < 0xFF);  // which a slot that was never written holds
    CHECK(rig.eeprom().writes_to_most_worn_cell() <= saves / storage::kSlotCount + 1);
}

TEST_CASE("left on, the EEPROM lasts 14 years however much is played") {
    constexpr int kDays = 30;
    const auto saves_in_a_month = [](bool always_playing) {
        SavePolicy policy;
        int saves = 0;
        for (int64_t ticks = 0; ticks < kDays * int64_t{86'400'000}; ticks += kTicksPerMoment) {
            if (always_playing) policy.note_change();
            saves += policy.pass_moment();
        }
        return saves;
    };
    CHECK(saves_in_a_month(false) == doctest::Approx(kDays * 48).epsilon(0.01));
    const double years = double{board::Eeprom::kWritesPerCell} * storage::kSlotCount /
                         (saves_in_a_month(true) - SavePolicy::kMostCredits) * kDays / 365.25;
    CHECK(years >= 14);
    CHECK(years == doctest::Approx(least_eeprom_years()).epsilon(0.01));
}
