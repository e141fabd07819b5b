// The AVR's arithmetic: each function gives an instruction's result, and sets SREG as it does.
#pragma once

#include <array>
#include <cstdint>

namespace menagerie::board {

class Alu {
  public:
    // The bits of SREG. S, the true sign, is always N xor V.
    static constexpr uint8_t kC = 0x01, kZ = 0x02, kN = 0x04, kV = 0x08;
    static constexpr uint8_t kS = 0x10, kH = 0x20, kT = 0x40, kI = 0x80;

    uint8_t sreg;

    unsigned carry() const { return sreg & kC; }
    void set(uint8_t which, unsigned flags) { sreg = (sreg & ~which) | flags; }

    uint8_t add(unsigned a, unsigned b, unsigned carry_in = 0) {
        return sum(a, b, a + b + carry_in);
    }
    uint8_t subtract(unsigned a, unsigned b) { return sum(a, b, a - b); }
    // Z can only be cleared, so that it speaks for all the bytes of a longer number.
    uint8_t subtract_with_carry(unsigned a, unsigned b) {
        const uint8_t may_stay = sreg | ~kZ;
        const uint8_t result = sum(a, b, a - b - carry());
        sreg &= may_stay;
        return result;
    }
    uint8_t increment(uint8_t a) { return counted(a + 1, a == 0x7F); }
    uint8_t decrement(uint8_t a) { return counted(a - 1, a == 0x80); }

    // For the result of AND, OR or EOR.
    uint8_t logical(uint8_t result) { return counted(result, false); }
    uint8_t complement(uint8_t a) {
        sreg |= kC;
        return logical(~a);
    }
    // `top` becomes bit 7. V is N xor C, which makes S equal to C.
    uint8_t shift_right(uint8_t a, unsigned top) {
        const uint8_t result = top << 7 | a >> 1;
        const unsigned out = a & 1;
        set(kS | kV | kN | kZ | kC, (kOfResult[result] ^ (top ^ out) * kOverflow) | out * kC);
        return result;
    }

    uint16_t add_to_word(unsigned a, unsigned b) { return word_sum(a, a + b); }
    uint16_t subtract_from_word(unsigned a, unsigned b) { return word_sum(a, a - b); }
    uint16_t multiply(int a, int b) {
        const uint16_t product = a * b;
        set(kZ | kC, (product == 0 ? kZ : 0) | (product >> 15) * kC);
        return product;
    }

  private:
    // A negative result and an overflow each flip S, so their flags are joined by xor.
    static constexpr uint8_t kNegative = kN | kS;
    static constexpr uint8_t kOverflow = kV | kS;

    static constexpr std::array<uint8_t, 256> kOfResult = [] {
        std::array<uint8_t, 256> flags{kZ};
        for (unsigned result = 0x80; result < flags.size(); ++result) flags[result] = kNegative;
        return flags;
    }();

    // By the carries into bits 4 to 8. A sum overflows if just one of the last two is there.
    static constexpr std::array<uint8_t, 32> kOfCarries = [] {
        std::array<uint8_t, 32> flags{};
        for (unsigned carries = 0; carries < flags.size(); ++carries) {
            const unsigned into_4 = carries & 1, into_7 = carries >> 3 & 1, into_8 = carries >> 4;
            flags[carries] = into_4 * kH | (into_7 ^ into_8) * kOverflow | into_8 * kC;
        }
        return flags;
    }();

    // A bit of a sum or a difference departs from a xor b just where a carry or a borrow came in.
    uint8_t sum(unsigned a, unsigned b, unsigned wide) {
        const uint8_t result = wide;
        const unsigned carries = (a ^ b ^ wide) >> 4 & 31;
        set(kH | kS | kV | kN | kZ | kC, kOfResult[result] ^ kOfCarries[carries]);
        return result;
    }

    // The other operand has six bits, so it has no part in the highest carries.
    uint16_t word_sum(unsigned a, unsigned wide) {
        const uint16_t result = wide;
        const unsigned carries = (a ^ wide) >> 12 & 30;
        const unsigned flags = (result >> 15) * kNegative | (result == 0 ? kZ : 0);
        set(kS | kV | kN | kZ | kC, flags ^ kOfCarries[carries]);
        return result;
    }

    uint8_t counted(uint8_t result, bool overflowed) {
        set(kS | kV | kN | kZ, kOfResult[result] ^ (overflowed ? kOverflow : 0));
        return result;
    }
};

}  // namespace menagerie::board
