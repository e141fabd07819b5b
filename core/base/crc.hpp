// Checksums, a byte at a time and without tables.
#pragma once

#include <stdint.h>

namespace menagerie {

// CRC-32 as in zip and PNG: fingerprints and saves.
uint32_t crc32(const uint8_t* bytes, uint16_t count);

// The CRC-32 of any message that is followed by its own CRC-32.
constexpr uint32_t kIntactCrc32 = 0x2144DF1C;

// CRC-16/MCRF4XX: link frames. Start from kCrc16Start. Feeding in a message and then its CRC, low
// byte first, leaves 0.
constexpr uint16_t kCrc16Start = 0xFFFF;
uint16_t crc16_add(uint16_t crc, uint8_t byte);

}  // namespace menagerie
