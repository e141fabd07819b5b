// A count with commas between its thousands, such as 30,000.
#pragma once

#include <cstdint>
#include <string>

namespace menagerie::app {

inline std::string grouped(uint64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
    return digits;
}

}  // namespace menagerie::app
