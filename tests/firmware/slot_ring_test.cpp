// The slots' code compiled for this computer, which is quick enough to try every cut of the power.
#include <doctest/doctest.h>

#include <cstring>

#include "tests/firmware/eeproms.hpp"

using namespace menagerie;
using namespace menagerie::testing;
using native::Bytes;

namespace {

Bytes some_save(size_t size, uint32_t seed) {
    Bytes bytes(size - kSaveChecksumBytes);
    std::ranges::generate(bytes, std::minstd_rand(seed));
    bytes[0] = 'M';
    bytes[1] = kSaveFormatVersion;
    return with_checksum(bytes);
}

// Whether a power-on finds one of these saves, under its own number, and the preferences.
bool finds(const EepromContents& eeprom, uint16_t first_number, std::span<const Bytes> saves) {
    Ring ring(eeprom);
    const size_t age = uint16_t(ring.number() - first_number);
    const storage::Preferences kept = ring.preferences();
    return ring.found && age < saves.size() && ring.save() == saves[age] &&
           kept.best[0] == kOldBest && kept.best[1] + kept.best[2] + kept.best[3] == 0 &&
           kept.flags + kept.program == 0;
}

// Writes a save, and returns how many cuts, with any garbage in the byte, lose more than that save.
int harmful_cuts(Ring& ring, const Bytes& save) {
    const uint16_t number = ring.number();
    const Bytes saves[] = {ring.save(), save};
    int harmful = 0;
    ring.write(save, [&](size_t at) {
        EepromContents left = ring.cells;
        for (int garbage = 0; garbage <= 0xFF; ++garbage) {
            left[at] = garbage;
            harmful += !finds(left, number, saves);
        }
    });
    return harmful + !finds(ring.cells, number + 1, {&save, 1});
}

}  // namespace

TEST_CASE("the move from layout 1 survives a cut at any byte, with any garbage, from any slot") {
    for (int slot = 0; slot < kLayout1Slots; ++slot) {
        CAPTURE(slot);
        Ring ring(full_layout_1(slot, 0xFFFD + slot, make_old_eva(1)));
        REQUIRE(ring.save() == host::to_bytes(make_old_eva(1)));
        // A save of 146 bytes ends within the header of an old slot.
        for (const size_t size : {size_t{146}, size_t{kMaxSaveBytes}}) {
            CHECK(harmful_cuts(ring, some_save(size, slot + size)) == 0);
        }
    }
}

TEST_CASE("the move from layout 1 survives a second cut, at any byte of the retry") {
    const Bytes old_save = host::to_bytes(make_old_eva(1));
    const Bytes first = some_save(154, 1);
    const Bytes second = some_save(145, 2);
    std::minstd_rand garbage(1);
    for (int slot = 0; slot < kLayout1Slots; ++slot) {
        int cuts = 0;
        int harmful = 0;
        Ring ring(full_layout_1(slot, 0x7FFF, make_old_eva(1)));
        ring.write(first, [&](size_t at) {
            EepromContents torn = ring.cells;
            torn[at] = garbage();
            Ring retry(torn);
            const uint16_t number = retry.number();
            const Bytes saves[] = {retry.save(), second};
            harmful += saves[0] != old_save && saves[0] != first;
            retry.write(second, [&](size_t second_at) {
                EepromContents left = retry.cells;
                left[second_at] = garbage();
                harmful += !finds(left, number, saves);
                ++cuts;
            });
        });
        CAPTURE(slot);
        CHECK(cuts > 20'000);
        CHECK(harmful == 0);
    }
}

TEST_CASE("no slot of layout 1 is left to seem newer when the count has wrapped") {
    for (int slot = 0; slot < kLayout1Slots; ++slot) {
        Ring ring(full_layout_1(slot, 9, make_old_eva(1)));
        for (int save = 0; save < 40'000; ++save) ring.write({});
        CHECK(Ring(ring.cells).number() == 40'009);
    }
}

TEST_CASE("a slot holds the longest save or none, and four best scores") {
    static_assert(sizeof(storage::Slot::save) >= kSaveHeaderBytes + kMaxNameBytes + 160 + 4);
    Ring ring(board::Eeprom::blank());
    CHECK_FALSE(ring.found);
    for (const Bytes& save : {some_save(kMaxSaveBytes, 1), Bytes{}}) {
        ring.preferences() = {{1, 2, 3, 65535}, storage::kSlow, 9};
        ring.write(save);
        Ring again(ring.cells);
        CHECK(again.found);
        CHECK(again.save() == save);
        CHECK(std::memcmp(&again.preferences(), &ring.preferences(),
                          sizeof(storage::Preferences)) == 0);
    }
}

TEST_CASE("slots are written as documented, and the board's four bytes are left alone") {
    Ring ring(board::Eeprom::blank());
    EepromContents expected = ring.cells;
    ring.preferences() = {{kOldBest}, 0, 0};
    for (int save = 0; save < 5; ++save) {
        ring.write(some_save(154, save + 1));
        write_layout_2(expected, save % 4, save + 1, some_save(154, save + 1));
    }
    CHECK(ring.cells == expected);
}

TEST_CASE("a flipped bit in a label or a save leaves the slot before it in charge") {
    const Bytes saves[] = {some_save(154, 1), some_save(154, 2)};
    EepromContents eeprom = board::Eeprom::blank();
    write_layout_2(eeprom, 0, 1, saves[0]);
    write_layout_2(eeprom, 1, 2, saves[1]);
    for (size_t at = 259; at < 259 + 28 + 154; ++at) {
        EepromContents damaged = eeprom;
        damaged[at] ^= 0x10;
        REQUIRE(Ring(damaged).save() == saves[0]);
    }
}
