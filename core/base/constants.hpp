// A game's tuning, as a list. Reasons quote it, as in "{kHealBelow}", and the link's handshake
// covers it, so two builds that are tuned differently refuse each other.
//
//     constexpr uint8_t kHealBelow = 80;
//     constexpr TunedConstant kConstants[] = {MENAGERIE_CONSTANT(kHealBelow)};
#pragma once

#include "core/base/table.hpp"

namespace menagerie {

struct TunedConstant {
    const char* name;
    uint32_t value;  // of a table or a struct, its digest
    uint8_t first_version;

    // This version of the rules added it.
    constexpr TunedConstant since(uint8_t version) const { return {name, value, version}; }
};

// A struct gets an overload of its own, beside it.
constexpr uint32_t digest_of(uint32_t number) { return number; }

constexpr uint32_t digest_of(uint32_t one, uint32_t other) { return one * 0x01000193 + other; }

template <class T, unsigned Count>
constexpr uint32_t digest_of(const T (&table)[Count]) {
    uint32_t digest = 0;
    for (unsigned at = 0; at < Count; ++at) digest = digest_of(digest, digest_of(table[at]));
    return digest;
}

}  // namespace menagerie

#define MENAGERIE_CONSTANT(name) ::menagerie::TunedConstant{#name, digest_of(name), 1}
