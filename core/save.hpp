// The one save format of all three targets. docs/formats.md has the layout.
#pragma once

#include "core/fields.hpp"

namespace menagerie {

constexpr uint8_t kSaveFormatVersion = 1;
constexpr uint8_t kMaxNameBytes = 32;

// What a kept world does while the game is closed, or another game is being played (E23).
MENAGERIE_ENUM(TimeAway, Waits, LivesOn);

// What a save holds beside the world. None of it enters the fingerprint.
struct Keepsake {
    TimeAway time_away;
    uint8_t name_bytes;
    char name[kMaxNameBytes];  // UTF-8, with no terminator
};

constexpr uint8_t kSaveHeaderBytes = 5;
constexpr uint8_t kSaveChecksumBytes = 4;
constexpr uint8_t kMaxSaveBytes =
    kSaveHeaderBytes + kMaxNameBytes + kMaxWorldBytes + kSaveChecksumBytes;

enum class SaveStatus : uint8_t {
    Ok,
    NotASave,
    Newer,       // from a later release
    Damaged,     // cut short, or the checksum is wrong
    Impossible,  // the checksum is right, but a value is out of range
};

// Writes at most kMaxSaveBytes, and returns how many.
uint8_t encode_save(const AnyWorld& world, const Keepsake& keepsake, uint8_t* bytes);

// Changes nothing unless it returns Ok. The world keeps its version: see migrate().
SaveStatus decode_save(AnyWorld& world, Keepsake& keepsake, const uint8_t* bytes, uint8_t count);

// The same, but a save of a listed game that is not kept is NotASave.
SaveStatus decode_kept_save(AnyWorld& world, Keepsake& keepsake, const uint8_t* bytes,
                            uint8_t count);

}  // namespace menagerie
