// Standard input and output as bytes, with no buffer between. The virtual board serves the link
// protocol on them. Reading and writing throw Unavailable.
#pragma once

#include <chrono>
#include <cstdint>
#include <span>

namespace menagerie::native {

bool standard_input_stays_quiet(std::chrono::milliseconds patience);
// Waits for at least one byte, and returns how many came: 0 at the end of the input.
size_t read_standard_input(std::span<uint8_t> bytes);
void write_standard_output(std::span<const uint8_t> bytes);

}  // namespace menagerie::native
