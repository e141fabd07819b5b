#include "core/link/frame.hpp"

#include <string.h>

#include "core/base/crc.hpp"
#include "core/base/flash.hpp"

namespace menagerie {
namespace link {

MENAGERIE_BY_POINTER void Frame::begin(uint8_t sequence, uint8_t kind) {
    bytes_[0] = kFrameStart;
    bytes_[1] = sequence;
    bytes_[2] = kind;
    bytes_[3] = 0;
}

MENAGERIE_ONE_COPY void Frame::put(uint8_t byte) {
    if (length() < kMaxPayloadBytes) payload()[bytes_[3]++] = byte;
}

MENAGERIE_ONE_COPY void Frame::put(uint32_t value, uint8_t size) {
    for (; size != 0; --size) {
        put(static_cast<uint8_t>(value));
        value >>= 8;
    }
}

void Frame::seal() {
    const uint8_t end = kFrameHeaderBytes + length();
    const uint16_t crc = crc_up_to(end);
    bytes_[end] = static_cast<uint8_t>(crc);
    bytes_[end + 1] = static_cast<uint8_t>(crc >> 8);
}

bool Frame::receive(uint8_t byte) {
    if (size_ == 0 && byte != kFrameStart) return false;
    bytes_[size_++] = byte;
    if (size_ < kFrameHeaderBytes) return false;
    const bool fits = length() <= kMaxPayloadBytes;
    if (fits && size_ < wire_size()) return false;
    size_ = 0;
    return fits && crc_up_to(wire_size()) == 0;
}

MENAGERIE_ONE_COPY uint32_t Frame::number(uint8_t offset, uint8_t size) const {
    uint32_t value = 0;
    if (kIsChip && size == sizeof value) {  // it is little-endian
        memcpy(&value, payload() + offset, sizeof value);
        return value;
    }
    for (; size != 0; --size) value = (value << 8) | payload()[offset + size - 1];
    return value;
}

MENAGERIE_ONE_COPY uint16_t Frame::crc_up_to(uint8_t end) const {
    uint16_t crc = kCrc16Start;
    for (uint8_t i = 1; i < end; ++i) crc = crc16_add(crc, bytes_[i]);
    return crc;
}

}  // namespace link
}  // namespace menagerie
