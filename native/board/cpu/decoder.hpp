// Turns flash into instructions whose operands are ready to use. The encodings are those of the AVR
// instruction set manual, for chips with a 16-bit program counter.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace menagerie::board {

// The manual's mnemonics. Other is all that the interpreter leaves to simavr.
// clang-format off
enum class Operation : uint8_t {
    Other, Nop,
    Add, Adc, Sub, Subi, Sbc, Sbci, Cp, Cpi, Cpc, Neg, Inc, Dec, Adiw, Sbiw, Mul, Muls, Mulsu,
    And, Andi, Or, Ori, Eor, Com, Lsr, Asr, Ror, Swap, Bst, Bld, Bset, Bclr,
    Mov, Movw, Ldi, Lds, Sts, Ldd, Std, LdIncrement, StIncrement, LdDecrement, StDecrement,
    Lpm, LpmIncrement, Push, Pop, In, Out,
    Rjmp, Jmp, Ijmp, Rcall, Call, Icall, Ret, Brbs, Brbc, Cpse, Sbrs, Sbrc,
};
// clang-format on

// The low register of each pointer.
enum Pointer : uint8_t { kX = 26, kY = 28, kZ = 30 };

struct alignas(8) Decoded {
    Operation operation = Operation::Other;
    uint8_t d = 0;     // the first register; for a store, the one that is stored
    uint8_t r = 0;     // the second register, or the Pointer
    uint8_t mask = 0;  // of the bit that is named
    uint16_t k = 0;    // a constant, a displacement or a data address
    uint16_t to = 0;   // the word that a jump, call, branch or skip leads to
};

// ELPM is for chips with more than 64 KiB. simavr runs it all the same, and reads far outside
// flash.
constexpr bool is_elpm(uint16_t opcode) { return opcode == 0x95D8 || (opcode & 0xFE0E) == 0x9006; }

// One entry for each word, as a jump may land on any. An instruction that could lead beyond the
// last word is Other, so every `to` and every next instruction has an entry.
std::vector<Decoded> decode(std::span<const uint8_t> flash);

}  // namespace menagerie::board
