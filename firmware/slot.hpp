// The layouts of the EEPROM, which later firmware must go on reading. After four bytes that are the
// board's come slots, which are written in turn. The whole slot with the highest number counts.
//
//     layout 1    six slots of 170 bytes:     Header, save
//     layout 2    four slots of 255 bytes:    Header, Label, save or none, padding
//
// Both share one count of saves. To firmware of layout 1, a Label is a save from a later release.
// A board that shares its EEPROM with other games uses only the end of it:
//
//     shared      two slots of 176 bytes:     Label, save or none, padding
#pragma once

#include "core/save.hpp"
#include "firmware/drivers/board.hpp"

namespace menagerie {
namespace storage {

constexpr uint8_t kMuted = 1;
constexpr uint8_t kSlow = 2;
constexpr uint8_t kClassic = 4;  // games that have a sequel begin under version 1
constexpr uint8_t kBestScores = 4;

// What the console remembers beside the kept game.
struct __attribute__((packed)) Preferences {
    uint16_t best[kBestScores];  // of the games that have a score, as listed; 0 means none yet
    uint8_t flags;
    uint8_t program;  // tells whose scores they are; 0 in layout 1
};

// Before a Label it only repeats what firmware of layout 1 can use.
struct __attribute__((packed)) Header {
    uint16_t number;  // counts saves, and wraps
    uint8_t check;    // makes the header's bytes add up to kHeaderSum
    uint8_t bytes;    // of the Label, or in layout 1 of the save
    uint16_t best[2];
    uint8_t flags;
};

struct __attribute__((packed)) Label {
    uint16_t mark;  // kLabelMark
    uint16_t number;
    Preferences preferences;
    uint8_t save_bytes;  // may be 0
    uint32_t crc;        // of the above
};

struct __attribute__((packed)) Slot {
    Header header;
    Label label;
    uint8_t save[201];  // as in core/save.hpp, with its own CRC-32
};

constexpr uint8_t kHeaderSum = 0x5A;
constexpr uint16_t kLabelMark = 0xFF00 | 'M';  // how a save of format 255 begins
constexpr uint8_t kSlotCount = kBoard.shares_eeprom ? 2 : 4;
constexpr uint8_t kSlotStride = kBoard.shares_eeprom ? 176 : 255;
constexpr uint8_t kLayout1Stride = 170;
constexpr uint16_t kEndOfSlots = 1024;
constexpr uint16_t kFirstSlotAt = kEndOfSlots - kSlotCount * kSlotStride;
// The part of a Slot that is stored.
constexpr uint8_t kStoredFrom = kBoard.shares_eeprom ? sizeof(Header) : 0;
constexpr uint8_t kStoredBytes = kBoard.shares_eeprom ? kSlotStride : sizeof(Slot);
constexpr uint8_t kRoomForSave = kStoredFrom + kStoredBytes - sizeof(Header) - sizeof(Label);
static_assert(kMaxSaveBytes <= sizeof(Slot::save), "a save must fit in a slot");

}  // namespace storage
}  // namespace menagerie
