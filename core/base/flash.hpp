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
//   MENAGERIE_EVERY_TICK  is one copy too, with all that it calls inlined but for the above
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
#define MENAGERIE_EVERY_TICK __attribute__((noinline, flatten))
#else
#define MENAGERIE_ONE_COPY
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
    } copy{};
    if (sizeof(T) == 1) {
        copy.byte = pgm_read_byte(&stored);
    } else if (sizeof(T) == 2) {
        copy.word = pgm_read_word(&stored);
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

}  // namespace menagerie
