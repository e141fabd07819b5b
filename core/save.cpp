#include "core/save.hpp"

#include <string.h>

#include "core/base/crc.hpp"
#include "core/listed.hpp"

namespace menagerie {
namespace {

enum Header : uint8_t { kMagicAt, kFormatAt, kRulesAt, kTimeAwayAt, kNameBytesAt };
constexpr uint8_t kMagic = 'M';

}  // namespace

uint8_t encode_save(const AnyWorld& world, const Keepsake& keepsake, uint8_t* bytes) {
    bytes[kMagicAt] = kMagic;
    bytes[kFormatAt] = kSaveFormatVersion;
    bytes[kRulesAt] = listed::rules_of(world);
    bytes[kTimeAwayAt] = index_of(keepsake.time_away);
    bytes[kNameBytesAt] = keepsake.name_bytes;
    memcpy(bytes + kSaveHeaderBytes, keepsake.name, keepsake.name_bytes);
    uint8_t count = kSaveHeaderBytes + keepsake.name_bytes;
    count += serialise(world, bytes + count);
    uint32_t crc = crc32(bytes, count);
    for (uint8_t left = kSaveChecksumBytes; left != 0; --left) {
        bytes[count++] = static_cast<uint8_t>(crc);
        crc >>= 8;
    }
    return count;
}

namespace {

SaveStatus decode(AnyWorld& world, Keepsake& keepsake, const uint8_t* bytes, uint8_t count,
                  bool must_be_kept) {
    constexpr uint8_t kFrameBytes = kSaveHeaderBytes + kSaveChecksumBytes;
    if (count == 0 || bytes[kMagicAt] != kMagic) return SaveStatus::NotASave;
    // Every format will end in this checksum, so a flipped version byte is told from a new one.
    if (count <= kFrameBytes || crc32(bytes, count) != kIntactCrc32) return SaveStatus::Damaged;
    if (bytes[kFormatAt] > kSaveFormatVersion) return SaveStatus::Newer;

    const uint8_t name_bytes = bytes[kNameBytesAt];
    count -= kFrameBytes;
    if (bytes[kFormatAt] == 0 || name_bytes > kMaxNameBytes || name_bytes >= count) {
        return SaveStatus::Impossible;
    }
    const uint8_t* packed = bytes + kSaveHeaderBytes + name_bytes;
    const auto game = static_cast<GameId>(packed[0] & ~kVersionFollows);
    if (bytes[kRulesAt] > newest_rules(game)) return SaveStatus::Newer;
    if (must_be_kept && !listed::is_kept(game) && listed::place_of(game) < listed::kCount)
        return SaveStatus::NotASave;
    const bool has_version = listed::kNewestRules != 1 && (packed[0] & kVersionFollows) != 0;
    if (bytes[kRulesAt] != (has_version ? packed[1] : 1) ||
        bytes[kTimeAwayAt] > index_of(TimeAway::LivesOn) ||
        !deserialise(world, packed, count - name_bytes)) {
        return SaveStatus::Impossible;
    }
    keepsake.time_away = static_cast<TimeAway>(bytes[kTimeAwayAt]);
    keepsake.name_bytes = name_bytes;
    memcpy(keepsake.name, bytes + kSaveHeaderBytes, name_bytes);
    return SaveStatus::Ok;
}

}  // namespace

SaveStatus decode_save(AnyWorld& world, Keepsake& keepsake, const uint8_t* bytes, uint8_t count) {
    return decode(world, keepsake, bytes, count, false);
}

SaveStatus decode_kept_save(AnyWorld& world, Keepsake& keepsake, const uint8_t* bytes,
                            uint8_t count) {
    return decode(world, keepsake, bytes, count, true);
}

}  // namespace menagerie
