#include "firmware/slot_ring.hpp"

#include <stddef.h>
#include <string.h>

#include "core/base/crc.hpp"
#include "firmware/drivers/chip.hpp"

namespace menagerie {
namespace storage {
namespace {

// Every slot of either layout begins at a multiple of this.
constexpr uint8_t kGrid = kBoard.shares_eeprom ? kSlotStride : kSlotStride - kLayout1Stride;
constexpr uint16_t kEndOfGrid = kBoard.shares_eeprom ? kEndOfSlots : kEndOfSlots - kGrid;
constexpr uint8_t kPadding = 0xFF;

MENAGERIE_ONE_COPY void fetch(void* to, uint16_t at, uint8_t count) {
    auto* next = static_cast<uint8_t*>(to);
    // The last slot of layout 1 is shorter than what is fetched.
    for (; count != 0; --count) *next++ = chip::read_eeprom(at++ % kEndOfSlots);
}

MENAGERIE_ONE_COPY uint8_t sum_of(const Header& header) {
    uint8_t sum = 0;
    for (uint8_t i = 0; i != sizeof header; ++i)
        sum += reinterpret_cast<const uint8_t*>(&header)[i];
    return sum;
}

MENAGERIE_ONE_COPY bool is_whole(const void* bytes, uint8_t count) {
    return count > kSaveHeaderBytes + kSaveChecksumBytes && count <= kMaxSaveBytes &&
           crc32(static_cast<const uint8_t*>(bytes), count) == kIntactCrc32;
}

}  // namespace

MENAGERIE_BY_POINTER bool SlotRing::read(uint16_t at) {
    const Header& header = slot.header;
    Label& label = slot.label;
    fetch(reinterpret_cast<uint8_t*>(&slot) + kStoredFrom, at, kStoredBytes);
    if (kBoard.shares_eeprom ? label.mark != kLabelMark : sum_of(header) != kHeaderSum)
        return false;
    if (label.mark == kLabelMark) {
        if (!is_whole(&label, sizeof label)) return false;
        if (label.save_bytes == 0) return true;
    } else {
        memset(&label, 0, sizeof label);
        label.number = header.number;
        memcpy(label.preferences.best, header.best, sizeof header.best);
        label.preferences.flags = header.flags;
        label.save_bytes = header.bytes;
        fetch(slot.save, at + sizeof header, sizeof slot.save);
    }
    return is_whole(slot.save, label.save_bytes);
}

bool SlotRing::read_newest() {
    uint16_t newest = 0;
    bool found = false;
    for (uint16_t at = kFirstSlotAt; at != kEndOfGrid; at += kGrid) {
        if (!read(at) || (found && static_cast<int16_t>(slot.label.number - newest) < 0)) continue;
        found = true;
        newest = slot.label.number;
        newest_at_ = at;
    }
    if (found) return read(newest_at_);
    newest_at_ = kEndOfSlots - kSlotStride;
    slot.label.number = 0;
    slot.label.save_bytes = 0;
    return false;
}

MENAGERIE_BY_POINTER void SlotRing::begin_writing() {
    Header& header = slot.header;
    Label& label = slot.label;
    label.mark = kLabelMark;
    header.number = ++label.number;
    label.crc = crc32(reinterpret_cast<const uint8_t*>(&label), offsetof(Label, crc));
    header.bytes = sizeof label;
    memcpy(header.best, label.preferences.best, sizeof header.best);
    header.flags = label.preferences.flags;
    header.check += kHeaderSum - sum_of(header);

    // The first slot that lies wholly beyond the newest, whichever layout that has.
    uint16_t at = kFirstSlotAt;
    while (at < newest_at_ + kLayout1Stride) at += kSlotStride;
    newest_at_ = at == kEndOfSlots ? kFirstSlotAt : at;
    bytes_left_ = kStoredBytes;
}

// Last byte first, and padding too. So the label changes only when its save is whole, and a slot of
// layout 1 that lies in the way loses its save before its weakly checked number can change.
void SlotRing::write_byte() {
    const uint8_t i = --bytes_left_ + kStoredFrom;
    const bool padding = i >= static_cast<uint8_t>(offsetof(Slot, save) + slot.label.save_bytes);
    chip::update_eeprom(newest_at_ + bytes_left_,
                        padding ? kPadding : reinterpret_cast<uint8_t*>(&slot)[i]);
}

}  // namespace storage
}  // namespace menagerie
