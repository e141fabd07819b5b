// Turns flash into instructions whose operands are ready to use. The encodings are those of the AVR
// instruction set manual, for chips with a 16-bit program counter.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace menagerie::board {

// The manual's mnemonics. Other is all that the interpreter leaves to simavr.
// clang-format off
#define MENAGERIE_OPERATIONS(X) \
    X(Other) X(Nop) X(Add) X(Adc) X(Sub) X(Subi) X(Sbc) X(Sbci) X(Cp) X(Cpi) X(Cpc) X(Neg) X(Inc) \
    X(Dec) X(Adiw) X(Sbiw) X(Mul) X(Muls) X(Mulsu) X(And) X(Andi) X(Or) X(Ori) X(Eor) X(Com) \
    X(Lsr) X(Asr) X(Ror) X(Swap) X(Bst) X(Bld) X(Bset) X(Bclr) X(Mov) X(Movw) X(Ldi) X(Lds) \
    X(Sts) X(Ldd) X(Std) X(LdIncrement) X(StIncrement) X(LdDecrement) X(StDecrement) X(Lpm) \
    X(LpmIncrement) X(Push) X(Pop) X(In) X(Out) X(Rjmp) X(Jmp) X(Ijmp) X(Rcall) X(Call) X(Icall) \
    X(Ret) X(Brbs) X(Brbc) X(Cpse) X(Sbrs) X(Sbrc)
// clang-format on
#define MENAGERIE_ENUMERATOR(name) name,
enum class Operation : uint8_t { MENAGERIE_OPERATIONS(MENAGERIE_ENUMERATOR) };
#undef MENAGERIE_ENUMERATOR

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
