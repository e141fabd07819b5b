// Runs the instructions that concern only the CPU, its SRAM and its flash, several times as fast as
// simavr does. It stops before any other, with nothing of that one done, for simavr to run it:
//
// - an access to a peripheral, or to anything else outside SRAM but IN and OUT on SP and SREG;
// - whatever enables interrupts: SEI, RETI, and a write to SREG that sets I;
// - SLEEP, WDR, SPM, BREAK, the fractional multiplications, and illegal or undefined opcodes;
// - a read of flash, a jump or a return that leads outside the image.
#pragma once

#include "native/board/cpu/decoder.hpp"
#include "native/board/fault.hpp"

namespace menagerie::board {

// The part of the CPU's state that is not in its data space.
struct CpuState {
    uint32_t pc;  // in bytes
    uint8_t sreg;
    Cycles now;
};

class Interpreter {
  public:
    // `data` is the data space to the end of SRAM. Both must outlive this, and `image` not change.
    Interpreter(std::span<const uint8_t> image, std::span<uint8_t> data, uint16_t sram_start)
        : image_(image), program_(decode(image)), data_(data), sram_start_(sram_start) {}

    // Starts instructions while `cpu.now` is before `end`, which must be within 2^63 cycles.
    // `is_quiet` promises that no interrupt waits or is being served. A write to SREG may then
    // enable them, as in every function that moves the stack pointer, unless it would come last.
    void run(CpuState& cpu, Cycles end, bool is_quiet);

  private:
    class Execution;

    std::span<const uint8_t> image_;
    std::vector<Decoded> program_;
    std::span<uint8_t> data_;
    uint16_t sram_start_;
};

}  // namespace menagerie::board
