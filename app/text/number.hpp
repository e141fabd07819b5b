// Reading a number from text, with no locale and no exceptions.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace menagerie::host {

// Nothing, unless all of `digits` is one number that the type can hold.
template <class Number>
std::optional<Number> number_in(std::string_view digits, int base = 10) {
    Number number = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
    return number;
}

}  // namespace menagerie::host
