// Lists and texts that the compiler can walk. The chip's compiler has no standard library.
#pragma once

#include <stdint.h>

namespace menagerie {

// A view of a constexpr array.
template <class T>
struct ConstantList {
    const T* items = nullptr;
    unsigned count = 0;

    constexpr ConstantList() = default;
    template <unsigned Count>
    constexpr ConstantList(const T (&array)[Count]) : items(array), count(Count) {}

    constexpr const T& operator[](unsigned index) const { return items[index]; }
};

namespace constant_text {

constexpr unsigned length(const char* text) {
    unsigned count = 0;
    while (text[count] != '\0') ++count;
    return count;
}

// Whether both begin with the same `count` letters.
constexpr bool begin_alike(const char* one, const char* other, unsigned count) {
    for (unsigned at = 0; at < count; ++at) {
        if (one[at] != other[at]) return false;
    }
    return true;
}

// Whether `whole` is just the first `count` letters of `part`.
constexpr bool is_word(const char* whole, const char* part, unsigned count) {
    return length(whole) == count && begin_alike(whole, part, count);
}

constexpr bool equal(const char* one, const char* other) {
    for (; *one == *other; ++one, ++other) {
        if (*one == '\0') return true;
    }
    return false;
}

}  // namespace constant_text
}  // namespace menagerie
