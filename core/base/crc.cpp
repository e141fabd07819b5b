#include "core/base/crc.hpp"

#include "core/base/flash.hpp"

namespace menagerie {
namespace {

constexpr uint32_t kPolynomial = 0xEDB88320;

// Divides out the lowest byte.
constexpr uint32_t remainder_of(uint32_t crc) {
    for (uint8_t bit = 8; bit != 0; --bit) crc = (crc >> 1) ^ ((crc & 1U) != 0 ? kPolynomial : 0);
    return crc;
}

// A host looks each byte up. The chip has no room for that, and goes bit by bit.
struct Remainders {
    uint32_t of[256];
};

constexpr Remainders make_remainders() {
    Remainders all{};
    for (uint16_t byte = 0; byte < 256; ++byte) all.of[byte] = remainder_of(byte);
    return all;
}

constexpr Remainders kRemainders = make_remainders();

}  // namespace

uint32_t crc32(const uint8_t* bytes, uint16_t count) {
    uint32_t crc = 0xFFFFFFFF;
    for (; count != 0; --count) {
        // The analyser cannot tell that serialise() writes all the bytes that it counts.
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign)
        crc ^= *bytes++;
        crc =
            kIsChip ? divided_by_bits<kPolynomial>(crc) : (crc >> 8) ^ kRemainders.of[crc & 0xFFU];
    }
    return ~crc;
}

// The eight shifts of polynomial 0x8408, worked out as one step.
MENAGERIE_ONE_COPY uint16_t crc16_add(uint16_t crc, uint8_t byte) {
    byte ^= static_cast<uint8_t>(crc);
    byte ^= static_cast<uint8_t>(byte << 4);
    const uint16_t by_8 = product_of(byte, 8);
    const uint8_t by_16 = high_byte(product_of(byte, 16));
    return word_of(high_byte(crc) ^ low_byte(by_8) ^ by_16, byte ^ high_byte(by_8));
}

}  // namespace menagerie
