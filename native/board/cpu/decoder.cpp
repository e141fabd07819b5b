#include "native/board/cpu/decoder.hpp"

#include <algorithm>
#include <bit>
#include <string_view>

namespace menagerie::board {
namespace {

constexpr uint16_t kFirstIoAddress = 0x20;

// An opcode as the manual writes it: fixed bits, and a letter for each bit of an operand.
struct Pattern {
    constexpr Pattern(const char* text)
        : ones(places_of('1', text)),
          fixed(ones | places_of('0', text)),
          d(places_of('d', text)),
          r(places_of('r', text)),
          k(places_of('k', text)),
          b(places_of('b', text)) {}

    static constexpr uint16_t places_of(char wanted, std::string_view text) {
        uint16_t places = 0;
        for (const char letter : text) {
            if (letter != ' ') places = places << 1 | (letter == wanted ? 1 : 0);
        }
        return places;
    }

    constexpr bool matches(uint16_t opcode) const { return (opcode & fixed) == ones; }

    uint16_t ones, fixed, d, r, k, b;
};

// What the operands' bits mean.
enum class Form : uint8_t {
    Plain,
    Upper,         // registers count from r16
    Pairs,         // registers count in pairs
    UpperPair,     // d counts in pairs from r24
    MovesPointer,  // the result is undefined if d is a half of the pointer
    IoAddress,     // k counts from the first I/O register
    DataAddress,   // the next word is k
    Absolute,      // the next word is where it leads
    Relative,      // k is signed, and counts from the next word
    Skip,          // it leads past the next instruction
};

struct Encoding {
    Pattern pattern;
    Operation operation;
    Form form = Form::Plain;
    uint8_t pointer = 0;
};

constexpr Encoding kEncodings[] = {
    {"0000 0000 0000 0000", Operation::Nop},
    {"0000 0001 dddd rrrr", Operation::Movw, Form::Pairs},
    {"0000 0010 dddd rrrr", Operation::Muls, Form::Upper},
    {"0000 0011 0ddd 0rrr", Operation::Mulsu, Form::Upper},
    {"0000 01rd dddd rrrr", Operation::Cpc},
    {"0000 10rd dddd rrrr", Operation::Sbc},
    {"0000 11rd dddd rrrr", Operation::Add},
    {"0001 00rd dddd rrrr", Operation::Cpse, Form::Skip},
    {"0001 01rd dddd rrrr", Operation::Cp},
    {"0001 10rd dddd rrrr", Operation::Sub},
    {"0001 11rd dddd rrrr", Operation::Adc},
    {"0010 00rd dddd rrrr", Operation::And},
    {"0010 01rd dddd rrrr", Operation::Eor},
    {"0010 10rd dddd rrrr", Operation::Or},
    {"0010 11rd dddd rrrr", Operation::Mov},
    {"0011 kkkk dddd kkkk", Operation::Cpi, Form::Upper},
    {"0100 kkkk dddd kkkk", Operation::Sbci, Form::Upper},
    {"0101 kkkk dddd kkkk", Operation::Subi, Form::Upper},
    {"0110 kkkk dddd kkkk", Operation::Ori, Form::Upper},
    {"0111 kkkk dddd kkkk", Operation::Andi, Form::Upper},
    {"1110 kkkk dddd kkkk", Operation::Ldi, Form::Upper},
    {"10k0 kk0d dddd 0kkk", Operation::Ldd, Form::Plain, kZ},
    {"10k0 kk0d dddd 1kkk", Operation::Ldd, Form::Plain, kY},
    {"1001 000d dddd 1100", Operation::Ldd, Form::Plain, kX},
    {"10k0 kk1d dddd 0kkk", Operation::Std, Form::Plain, kZ},
    {"10k0 kk1d dddd 1kkk", Operation::Std, Form::Plain, kY},
    {"1001 001d dddd 1100", Operation::Std, Form::Plain, kX},
    {"1001 000d dddd 0001", Operation::LdIncrement, Form::MovesPointer, kZ},
    {"1001 000d dddd 1001", Operation::LdIncrement, Form::MovesPointer, kY},
    {"1001 000d dddd 1101", Operation::LdIncrement, Form::MovesPointer, kX},
    {"1001 000d dddd 0010", Operation::LdDecrement, Form::MovesPointer, kZ},
    {"1001 000d dddd 1010", Operation::LdDecrement, Form::MovesPointer, kY},
    {"1001 000d dddd 1110", Operation::LdDecrement, Form::MovesPointer, kX},
    {"1001 001d dddd 0001", Operation::StIncrement, Form::MovesPointer, kZ},
    {"1001 001d dddd 1001", Operation::StIncrement, Form::MovesPointer, kY},
    {"1001 001d dddd 1101", Operation::StIncrement, Form::MovesPointer, kX},
    {"1001 001d dddd 0010", Operation::StDecrement, Form::MovesPointer, kZ},
    {"1001 001d dddd 1010", Operation::StDecrement, Form::MovesPointer, kY},
    {"1001 001d dddd 1110", Operation::StDecrement, Form::MovesPointer, kX},
    {"1001 000d dddd 0000", Operation::Lds, Form::DataAddress},
    {"1001 001d dddd 0000", Operation::Sts, Form::DataAddress},
    {"1001 0101 1100 1000", Operation::Lpm},
    {"1001 000d dddd 0100", Operation::Lpm},
    {"1001 000d dddd 0101", Operation::LpmIncrement, Form::MovesPointer, kZ},
    {"1001 000d dddd 1111", Operation::Pop},
    {"1001 001d dddd 1111", Operation::Push},
    {"1001 010d dddd 0000", Operation::Com},
    {"1001 010d dddd 0001", Operation::Neg},
    {"1001 010d dddd 0010", Operation::Swap},
    {"1001 010d dddd 0011", Operation::Inc},
    {"1001 010d dddd 0101", Operation::Asr},
    {"1001 010d dddd 0110", Operation::Lsr},
    {"1001 010d dddd 0111", Operation::Ror},
    {"1001 010d dddd 1010", Operation::Dec},
    {"1001 0100 0bbb 1000", Operation::Bset},
    {"1001 0100 1bbb 1000", Operation::Bclr},
    {"1001 0100 0000 1001", Operation::Ijmp},
    {"1001 0101 0000 1001", Operation::Icall},
    {"1001 0101 0000 1000", Operation::Ret},
    {"1001 0100 0000 1100", Operation::Jmp, Form::Absolute},
    {"1001 0100 0000 1110", Operation::Call, Form::Absolute},
    {"1001 0110 kkdd kkkk", Operation::Adiw, Form::UpperPair},
    {"1001 0111 kkdd kkkk", Operation::Sbiw, Form::UpperPair},
    {"1001 11rd dddd rrrr", Operation::Mul},
    {"1011 0kkd dddd kkkk", Operation::In, Form::IoAddress},
    {"1011 1kkd dddd kkkk", Operation::Out, Form::IoAddress},
    {"1100 kkkk kkkk kkkk", Operation::Rjmp, Form::Relative},
    {"1101 kkkk kkkk kkkk", Operation::Rcall, Form::Relative},
    {"1111 00kk kkkk kbbb", Operation::Brbs, Form::Relative},
    {"1111 01kk kkkk kbbb", Operation::Brbc, Form::Relative},
    {"1111 100d dddd 0bbb", Operation::Bld},
    {"1111 101d dddd 0bbb", Operation::Bst},
    {"1111 110d dddd 0bbb", Operation::Sbrc, Form::Skip},
    {"1111 111d dddd 0bbb", Operation::Sbrs, Form::Skip},
};

// The bits of an opcode at these places, closed up.
uint16_t operand(uint16_t opcode, unsigned places) {
    uint16_t value = 0;
    for (unsigned bit = 0; places != 0; places &= places - 1, ++bit) {
        value |= ((opcode >> std::countr_zero(places)) & 1) << bit;
    }
    return value;
}

int sign_extended(int value, int bits) {
    return value < 1 << (bits - 1) ? value : value - (1 << bits);
}

int length_in_words(uint16_t opcode) {
    constexpr Pattern kLdsOrSts = "1001 00-- ---- 0000";
    constexpr Pattern kJmpOrCall = "1001 010- ---- 11--";
    return kLdsOrSts.matches(opcode) || kJmpOrCall.matches(opcode) ? 2 : 1;
}

Decoded decode_one(uint16_t opcode, uint16_t next_word, int address, int flash_words) {
    const Encoding* encoding = std::ranges::find_if(
        kEncodings, [&](const Encoding& each) { return each.pattern.matches(opcode); });
    if (encoding == std::end(kEncodings)) return {};

    const Pattern& pattern = encoding->pattern;
    Decoded decoded;
    decoded.operation = encoding->operation;
    decoded.d = operand(opcode, pattern.d);
    decoded.r = pattern.r != 0 ? operand(opcode, pattern.r) : encoding->pointer;
    decoded.mask = 1 << operand(opcode, pattern.b);
    decoded.k = operand(opcode, pattern.k);
    const int next = address + length_in_words(opcode);
    int to = next;
    switch (encoding->form) {
        case Form::Plain: break;
        case Form::Upper:
            decoded.d += 16;
            decoded.r += 16;
            break;
        case Form::Pairs:
            decoded.d *= 2;
            decoded.r *= 2;
            break;
        case Form::UpperPair: decoded.d = 24 + 2 * decoded.d; break;
        case Form::MovesPointer:
            if (decoded.d / 2 == decoded.r / 2) return {};
            break;
        case Form::IoAddress: decoded.k += kFirstIoAddress; break;
        case Form::DataAddress: decoded.k = next_word; break;
        case Form::Absolute: to = next_word; break;
        case Form::Relative: to += sign_extended(decoded.k, std::popcount(pattern.k)); break;
        case Form::Skip: to += length_in_words(next_word); break;
    }
    if (to < 0 || std::max(to, next) >= flash_words) return {};
    decoded.to = to;
    return decoded;
}

}  // namespace

std::vector<Decoded> decode(std::span<const uint8_t> flash) {
    const auto word = [&](size_t at) -> uint16_t { return flash[2 * at] | flash[2 * at + 1] << 8; };
    std::vector<Decoded> program(flash.size() / 2);
    const int words = static_cast<int>(program.size());
    for (int address = 0; address + 1 < words; ++address) {
        program[address] = decode_one(word(address), word(address + 1), address, words);
    }
    return program;
}

}  // namespace menagerie::board
