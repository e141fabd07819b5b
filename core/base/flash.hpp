// The one place where core/ knows its target. An AVR keeps constants in a separate memory that
// needs its own load instruction; everywhere else a constant is just a constant.
//
//     constexpr uint8_t kTable[] MENAGERIE_FLASH = {1, 2, 3};
//     uint8_t value = from_flash(kTable[i]);
#pragma once

#include <stdint.h>

#ifdef __AVR__
#include <avr/pgmspace.h>
#define MENAGERIE_FLASH PROGMEM
#else
#define MENAGERIE_FLASH
#endif

// Inlining decides both speed and size on the chip, so some functions say what they need:
//   MENAGERIE_INLINE      is always inlined
//   MENAGERIE_ONE_COPY    is never inlined on the chip
//   MENAGERIE_EVERY_TICK  is a machine's step. It goes inline into its game's tick, but in an
//                         image that is built with MENAGERIE_STEPS_APART it is one copy, so that
//                         each machine can be timed
//   MENAGERIE_BY_POINTER  is one copy that takes its object by pointer even if there is only one,
//                         since a load through a pointer is half as long as one from an address
#if defined(__AVR__) && !defined(__clang__)
#define MENAGERIE_BY_POINTER __attribute__((noinline, noclone))
#else
#define MENAGERIE_BY_POINTER
#endif
#ifdef __GNUC__
#define MENAGERIE_INLINE inline __attribute__((always_inline))
#else
#define MENAGERIE_INLINE inline
#endif
#ifdef __AVR__
#define MENAGERIE_ONE_COPY __attribute__((noinline))
#else
#define MENAGERIE_ONE_COPY
#endif
#ifdef MENAGERIE_STEPS_APART
#define MENAGERIE_EVERY_TICK MENAGERIE_ONE_COPY
#else
#define MENAGERIE_EVERY_TICK
#endif

namespace menagerie {

#ifdef __AVR__
constexpr bool kIsChip = true;

template <class T>
MENAGERIE_INLINE T from_flash(const T& stored) {
    union {
        T value;
        uint8_t byte;
        uint16_t word;
        uint32_t long_word;
    } copy{};
    if (sizeof(T) == 1) {
        copy.byte = pgm_read_byte(&stored);
    } else if (sizeof(T) == 2) {
        copy.word = pgm_read_word(&stored);
    } else if (sizeof(T) <= 4) {
        copy.long_word = pgm_read_dword(&stored);
    } else {
        memcpy_P(&copy.value, &stored, sizeof(T));
    }
    return copy.value;
}
#else
constexpr bool kIsChip = false;

template <class T>
constexpr T from_flash(const T& stored) {
    return stored;
}
#endif

// It does nothing, but avr-g++ forgets what it knew of the two values. So it makes one copy of the
// code that follows, and not one for each pair that can get there.
MENAGERIE_INLINE void one_copy_for_any(uint8_t& first, uint8_t& second) {
#ifdef __AVR__
    asm("" : "+r"(first), "+r"(second));
#else
    static_cast<void>(first);
    static_cast<void>(second);
#endif
}

// It does nothing, but avr-g++ keeps the branch that it is in. It would otherwise turn the branch
// into arithmetic, which is longer.
MENAGERIE_INLINE void keep_branch() {
#ifdef __AVR__
    asm volatile("");
#endif
}

// The same object, but avr-g++ holds its address, and does not work it out again for each member.
template <class T>
MENAGERIE_INLINE T& by_address(T& object) {
    T* address = &object;
#ifdef __AVR__
    asm("" : "+r"(address));
#endif
    return *address;
}

// Whether this is the chip's compiler, and it can see that the value is always 1.
MENAGERIE_INLINE bool is_known_to_be_1(uint8_t value) {
#ifdef __AVR__
    return __builtin_constant_p(value) && value == 1;
#else
    static_cast<void>(value);
    return false;
#endif
}

// The chip multiplies two bytes in two cycles, but shifts one place at a time. avr-g++ would turn
// such a product into a loop of shifts, or into a product of words.
MENAGERIE_INLINE uint16_t product_of(uint8_t byte, uint8_t factor) {
#ifdef __AVR_HAVE_MUL__
    uint16_t product = 0;
    asm("mul %1, %2 \n movw %0, r0 \n clr r1" : "=r"(product) : "r"(byte), "r"(factor));
    return product;
#else
    return static_cast<uint16_t>(static_cast<unsigned>(byte) * factor);
#endif
}

constexpr uint8_t low_byte(uint16_t word) { return static_cast<uint8_t>(word); }
constexpr uint8_t high_byte(uint16_t word) { return static_cast<uint8_t>(word >> 8); }

// avr-g++ would widen both bytes, shift one and join them.
MENAGERIE_INLINE uint16_t word_of(uint8_t low, uint8_t high) {
#ifdef __AVR__
    if (!__builtin_constant_p(low) || !__builtin_constant_p(high)) {
        union {
            uint8_t bytes[2];
            uint16_t word;
        } both{{low, high}};
        return both.word;
    }
#endif
    return static_cast<uint16_t>(static_cast<unsigned>(high) << 8 | low);
}

// The next two work on numbers in memory a byte at a time. avr-g++ would load both whole, and save
// registers to make room for them.
MENAGERIE_INLINE bool is_at_least(const uint32_t& one, const uint32_t& other) {
#ifdef __AVR__
    const uint32_t* next = &other;
    bool result = false;
    asm volatile(
        "ld %0, %a2 \n ld r0, X+ \n cp %0, r0 \n ldd %0, %a2+1 \n ld r0, X+ \n cpc %0, r0 \n"
        "ldd %0, %a2+2 \n ld r0, X+ \n cpc %0, r0 \n ldd %0, %a2+3 \n ld r0, X \n cpc %0, r0 \n"
        "sbc %0, %0 \n inc %0"
        : "=&r"(result), "+x"(next)
        : "z"(&one)
        : "memory");
    return result;
#else
    return one >= other;
#endif
}

MENAGERIE_INLINE void put_sum(uint32_t& sum, const uint32_t& from, uint32_t amount) {
#ifdef __AVR__
    const uint32_t* next = &from;
    uint32_t* place = &sum;
    asm volatile(
        "ld r0, X+ \n add r0, %A2 \n st Z+, r0 \n ld r0, X+ \n adc r0, %B2 \n st Z+, r0 \n"
        "ld r0, X+ \n adc r0, %C2 \n st Z+, r0 \n ld r0, X \n adc r0, %D2 \n st Z, r0"
        : "+x"(next), "+z"(place)
        : "r"(amount)
        : "memory");
#else
    sum = from + amount;
#endif
}

// Shifts a CRC right eight times, and takes the polynomial away for each 1 that falls out. The chip
// finds that bit in its carry flag, which avr-g++ does not know.
template <uint32_t Polynomial>
MENAGERIE_INLINE uint32_t divided_by_bits(uint32_t crc) {
    uint8_t left = 8;
#ifdef __AVR__
    uint8_t part = 0;
    asm("1: lsr %D0 \n ror %C0 \n ror %B0 \n ror %A0 \n brcc 2f \n"
        "ldi %2, lo8(%3) \n eor %A0, %2 \n ldi %2, hi8(%3) \n eor %B0, %2 \n"
        "ldi %2, hlo8(%3) \n eor %C0, %2 \n ldi %2, hhi8(%3) \n eor %D0, %2 \n 2: dec %1 \n brne 1b"
        : "+r"(crc), "+r"(left), "=&d"(part)
        : "n"(Polynomial));
#else
    for (; left != 0; --left) crc = (crc >> 1) ^ ((crc & 1U) != 0 ? Polynomial : 0);
#endif
    return crc;
}

// A shift by several places is a loop on the chip, so these two multiply each byte of the word.
// `Places` is from 1 to 7.
template <uint8_t Places>
MENAGERIE_INLINE uint16_t rotated_left(uint16_t word) {
#ifdef __AVR_HAVE_MUL__
    uint16_t result = 0;
    asm("mul %A1, %2 \n movw %0, r0 \n mul %B1, %2 \n or %A0, r1 \n or %B0, r0 \n clr r1"
        : "=&r"(result)
        : "r"(word), "r"(uint8_t{1U << Places}));
    return result;
#else
    return static_cast<uint16_t>(word << Places | word >> (16 - Places));
#endif
}

template <uint8_t Places>
MENAGERIE_INLINE uint16_t shifted_right(uint16_t word) {
#ifdef __AVR_HAVE_MUL__
    uint16_t result = 0;
    asm("mul %B1, %2 \n movw %0, r0 \n mul %A1, %2 \n or %A0, r1 \n clr r1"
        : "=&r"(result)
        : "r"(word), "r"(uint8_t{1U << (8 - Places)}));
    return result;
#else
    return word >> Places;
#endif
}

}  // namespace menagerie
