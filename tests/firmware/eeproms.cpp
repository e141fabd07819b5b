#include "tests/firmware/eeproms.hpp"

#include "core/base/crc.hpp"
#include "firmware/drivers/chip.hpp"

namespace menagerie {
namespace {

testing::EepromContents* cells_in_use;
std::optional<size_t> changed_cell;

void write_slot(uint8_t* to, uint16_t number, const native::Bytes& body) {
    native::Bytes bytes{uint8_t(number),
                        uint8_t(number >> 8),
                        0x5A,
                        uint8_t(body.size()),
                        testing::kOldBest,
                        0,
                        0,
                        0,
                        0};
    bytes[2] -= bytes[0] + bytes[1] + bytes[3] + bytes[4];
    std::ranges::copy(body, std::ranges::copy(bytes, to).out);
}

native::Bytes label_for(uint16_t number, const native::Bytes& save, uint8_t best) {
    native::Bytes label{'M', 0xFF, uint8_t(number), uint8_t(number >> 8), best};
    label.resize(14);
    label.push_back(save.size());
    return testing::with_checksum(label);
}

}  // namespace

uint8_t chip::read_eeprom(uint16_t address) { return cells_in_use->at(address); }

void chip::update_eeprom(uint16_t address, uint8_t value) {
    if (std::exchange(cells_in_use->at(address), value) != value) changed_cell = address;
}

namespace testing {

void write_layout_1(EepromContents& eeprom, int slot, uint16_t number, const native::Bytes& save) {
    write_slot(&eeprom[4 + 170 * slot], number, save);
}

void write_layout_2(EepromContents& eeprom, int slot, uint16_t number, const native::Bytes& save) {
    write_slot(&eeprom[4 + 255 * slot], number, label_for(number, save, kOldBest));
    std::ranges::copy(save, &eeprom[4 + 255 * slot + 28]);
}

void write_shared_layout(EepromContents& eeprom, int slot, uint16_t number,
                         const native::Bytes& save, uint8_t best) {
    const int at = static_cast<int>(kSharedSlotsAt) + 176 * slot;
    std::ranges::copy(label_for(number, save, best), &eeprom[at]);
    std::ranges::copy(save, &eeprom[at + 19]);
}

native::Bytes with_checksum(native::Bytes bytes) {
    const uint32_t crc = crc32(bytes.data(), bytes.size());
    for (int shift = 0; shift < 32; shift += 8) bytes.push_back(crc >> shift);
    return bytes;
}

EepromContents full_layout_1(int slot, uint16_t number, const host::Save& newest) {
    EepromContents eeprom = board::Eeprom::blank();
    for (int age = 0; age < kLayout1Slots; ++age) {
        write_layout_1(eeprom, (slot + kLayout1Slots - age) % kLayout1Slots, number - age,
                       host::to_bytes(age == 0 ? newest : make_old_eva(1000 + age)));
    }
    return eeprom;
}

bool holds_eva(Rig& rig, const host::Save& eva) {
    const AnyWorld on_chip = rig.eva();
    AnyWorld expected = eva.world;
    migrate(expected);
    Sink quiet;
    advance(expected, {}, to_ticks(basics_of(on_chip).tick.low - basics_of(expected).tick.low),
            quiet);
    return fingerprint(on_chip) == fingerprint(expected);
}

Ring::Ring(const EepromContents& eeprom) : cells(eeprom) {
    cells_in_use = &cells;
    found = ring_.read_newest();
}

native::Bytes Ring::save() const {
    return {ring_.slot.save, ring_.slot.save + ring_.slot.label.save_bytes};
}

void Ring::write(const native::Bytes& save, const std::function<void(size_t)>& on_byte) {
    std::ranges::copy(save, ring_.slot.save);
    ring_.slot.label.save_bytes = save.size();
    for (ring_.begin_writing(); ring_.is_writing();) {
        cells_in_use = &cells;
        changed_cell.reset();
        ring_.write_byte();
        if (changed_cell && on_byte) on_byte(*changed_cell);
    }
}

}  // namespace testing
}  // namespace menagerie
