#include "native/board/cpu/interpreter.hpp"

#include "native/board/cpu/alu.hpp"

namespace menagerie::board {
namespace {

enum CpuRegister : uint8_t { kSpl = 0x5D, kSph, kSreg };

// A handler returns the cycles that its instruction took, or this if it has changed nothing.
constexpr int kDeclined = 0;

}  // namespace

// The CPU during one run(). As a local variable, with every handler inlined, it stays in the
// computer's registers.
class Interpreter::Execution {
  public:
    Execution(const Interpreter& chip, const CpuState& cpu)
        : chip_(chip),
          program_(chip.program_.data()),
          data_(chip.data_.data()),
          sram_start_(chip.sram_start_),
          sram_bytes_(chip.data_.size() - chip.sram_start_),
          at_(program_ + cpu.pc / 2),
          alu_{cpu.sreg} {}

    uint32_t pc() const { return 2 * (at_ - program_); }
    uint8_t sreg() const { return alu_.sreg; }

    Operation operation() const { return at_->operation; }

    // `which` must be operation(). As a constant, it leaves one case of the switch.
    int step(Operation which, bool may_enable) {
        using enum Operation;
        switch (which) {
            case Other: return kDeclined;
            case Nop: return next(1);

            case Add: return result(alu_.add(rd(), rr()));
            case Adc: return result(alu_.add(rd(), rr(), alu_.carry()));
            case Sub: return result(alu_.subtract(rd(), rr()));
            case Subi: return result(alu_.subtract(rd(), k()));
            case Sbc: return result(alu_.subtract_with_carry(rd(), rr()));
            case Sbci: return result(alu_.subtract_with_carry(rd(), k()));
            case Cp: return flags_only(alu_.subtract(rd(), rr()));
            case Cpi: return flags_only(alu_.subtract(rd(), k()));
            case Cpc: return flags_only(alu_.subtract_with_carry(rd(), rr()));
            case Neg: return result(alu_.subtract(0, rd()));
            case Inc: return result(alu_.increment(rd()));
            case Dec: return result(alu_.decrement(rd()));
            case Adiw: return word_result(alu_.add_to_word(word(at_->d), k()), 2);
            case Sbiw: return word_result(alu_.subtract_from_word(word(at_->d), k()), 2);
            case Mul: return multiply(rd(), rr());
            case Muls: return multiply(as_signed(rd()), as_signed(rr()));
            case Mulsu: return multiply(as_signed(rd()), rr());

            case And: return result(alu_.logical(rd() & rr()));
            case Andi: return result(alu_.logical(rd() & k()));
            case Or: return result(alu_.logical(rd() | rr()));
            case Ori: return result(alu_.logical(rd() | k()));
            case Eor: return result(alu_.logical(rd() ^ rr()));
            case Com: return result(alu_.complement(rd()));
            case Lsr: return result(alu_.shift_right(rd(), 0));
            case Asr: return result(alu_.shift_right(rd(), rd() >> 7));
            case Ror: return result(alu_.shift_right(rd(), alu_.carry()));
            case Swap: return result(rd() << 4 | rd() >> 4);
            case Bst: return set_sreg(with_bit(sreg(), Alu::kT, (rd() & mask()) != 0));
            case Bld: return result(with_bit(rd(), mask(), (sreg() & Alu::kT) != 0));
            case Bset: return set_sreg(sreg() | mask());
            case Bclr: return set_sreg(sreg() & ~mask());

            case Mov: return result(rr());
            case Movw: return word_result(word(at_->r), 1);
            case Ldi: return result(k());
            case Lds: return load(k(), 2);
            case Sts: return store(k(), 2);
            case Ldd: return load(pointer() + k());
            case Std: return store(pointer() + k());
            case LdIncrement: return load_and_move(at_->r, 0, +1);
            case StIncrement: return store_and_move(at_->r, 0, +1);
            case LdDecrement: return load_and_move(at_->r, -1, -1);
            case StDecrement: return store_and_move(at_->r, -1, -1);
            case Pop: return load_and_move(kSpl, +1, +1);
            case Push: return store_and_move(kSpl, 0, -1);
            case Lpm: return load_from_flash(0);
            case LpmIncrement: return load_from_flash(+1);
            case In: return in();
            case Out: return out(may_enable);

            case Rjmp: return jump(at_->to, 2);
            case Jmp: return jump(at_->to, 3);
            case Ijmp: return is_code(word(kZ)) ? jump(word(kZ), 2) : kDeclined;
            case Rcall: return call(at_->to, 3);
            case Call: return call(at_->to, 4, 2);
            case Icall: return is_code(word(kZ)) ? call(word(kZ), 3) : kDeclined;
            case Ret: return return_from_call();
            case Brbs: return branch_if((sreg() & mask()) != 0);
            case Brbc: return branch_if((sreg() & mask()) == 0);
            case Cpse: return skip_if(rd() == rr());
            case Sbrs: return skip_if((rd() & mask()) != 0);
            case Sbrc: return skip_if((rd() & mask()) == 0);
        }
        __builtin_unreachable();
    }

  private:
    // Operands.

    uint8_t& rd() const { return data_[at_->d]; }
    uint8_t rr() const { return data_[at_->r]; }
    unsigned k() const { return at_->k; }
    uint8_t mask() const { return at_->mask; }
    unsigned pointer() const { return word(at_->r); }

    uint16_t word(size_t low) const {
        const uint8_t* bytes = data_ + low;
        return bytes[0] | bytes[1] << 8;
    }
    void set_word(size_t low, uint16_t value) {
        uint8_t* bytes = data_ + low;
        bytes[0] = value;
        bytes[1] = value >> 8;
    }

    bool is_sram(unsigned address) const { return address - sram_start_ < sram_bytes_; }
    bool is_code(unsigned word_address) const { return word_address < chip_.program_.size(); }

    static int as_signed(uint8_t byte) { return byte < 0x80 ? byte : byte - 0x100; }
    static uint8_t with_bit(uint8_t byte, uint8_t bit, bool on) {
        return on ? byte | bit : byte & ~bit;
    }

    // Results.

    int next(int cycles, int words = 1) {
        at_ += words;
        return cycles;
    }

    int result(uint8_t value) {
        rd() = value;
        return next(1);
    }

    int flags_only(uint8_t /*difference*/) { return next(1); }

    int word_result(uint16_t value, int cycles) {
        set_word(at_->d, value);
        return next(cycles);
    }

    int multiply(int a, int b) {
        set_word(0, alu_.multiply(a, b));
        return next(2);
    }

    bool enables_interrupts(uint8_t value) const { return (value & ~sreg() & Alu::kI) != 0; }

    int set_sreg(uint8_t value) {
        if (enables_interrupts(value)) return kDeclined;
        alu_.sreg = value;
        return next(1);
    }

    // Memory.

    int load(unsigned address, int words = 1) {
        if (!is_sram(address)) return kDeclined;
        rd() = data_[address];
        return next(2, words);
    }

    int store(unsigned address, int words = 1) {
        if (!is_sram(address)) return kDeclined;
        data_[address] = rd();
        return next(2, words);
    }

    // These two reach the byte at `offset` from a pointer, and move the pointer by `change`.
    int load_and_move(size_t low, int offset, int change) {
        const unsigned base = word(low);
        if (!is_sram(base + offset)) return kDeclined;
        set_word(low, base + change);
        return load(base + offset);
    }

    int store_and_move(size_t low, int offset, int change) {
        const unsigned base = word(low);
        if (!is_sram(base + offset)) return kDeclined;
        set_word(low, base + change);
        return store(base + offset);
    }

    int load_from_flash(int change) {
        const unsigned address = word(kZ);
        if (address >= chip_.image_.size()) return kDeclined;
        if (change != 0) set_word(kZ, address + change);
        rd() = chip_.image_[address];
        return next(3);
    }

    // As in simavr, SREG's byte of the data space is brought up to date only by IN and OUT.
    int in() {
        if (k() < kSpl) return kDeclined;
        if (k() == kSreg) data_[kSreg] = sreg();
        return result(data_[k()]);
    }

    int out(bool may_enable) {
        if (k() < kSpl || (k() == kSreg && !may_enable && enables_interrupts(rd())))
            return kDeclined;
        if (k() == kSreg) alu_.sreg = rd();
        data_[k()] = rd();
        return next(1);
    }

    // The flow of control.

    int jump(unsigned to, int cycles) {
        at_ = program_ + to;
        return cycles;
    }

    int branch_if(bool taken) { return taken ? jump(at_->to, 2) : next(1); }

    // A cycle for each word that is passed, the skip's own among them.
    int skip_if(bool taken) {
        return taken ? jump(at_->to, static_cast<int>(program_ + at_->to - at_)) : next(1);
    }

    int call(unsigned to, int cycles, int words = 1) {
        const unsigned top = word(kSpl);
        if (!is_sram(top) || !is_sram(top - 1)) return kDeclined;
        const unsigned back = at_ - program_ + words;
        data_[top] = back;
        data_[top - 1] = back >> 8;
        set_word(kSpl, top - 2);
        return jump(to, cycles);
    }

    int return_from_call() {
        const unsigned top = word(kSpl);
        if (!is_sram(top + 1) || !is_sram(top + 2)) return kDeclined;
        const unsigned back = data_[top + 1] << 8 | data_[top + 2];
        if (!is_code(back)) return kDeclined;
        set_word(kSpl, top + 2);
        return jump(back, 4);
    }

    const Interpreter& chip_;
    const Decoded* program_;
    uint8_t* data_;
    unsigned sram_start_;
    unsigned sram_bytes_;
    const Decoded* at_;
    Alu alu_;
};

// Each operation ends in a jump of its own to the next, which the computer predicts far better than
// the one jump of a switch in a loop. Labels as values are an extension of GCC's and Clang's.
#pragma GCC diagnostic ignored "-Wpedantic"
// NOLINTBEGIN(bugprone-macro-parentheses): a label and a statement take none
#define LABEL_OF(name) &&name,
#define NEXT() goto* kLabels[static_cast<size_t>(execution.operation())]
// NOLINTEND(bugprone-macro-parentheses)
#define HANDLER(name)                                               \
    name:                                                           \
    cycles = execution.step(Operation::name, is_quiet && left > 1); \
    left -= cycles;                                                 \
    if (cycles == kDeclined || left <= 0) goto stop;                \
    NEXT();

[[gnu::flatten]] void Interpreter::run(CpuState& cpu, Cycles end, bool is_quiet) {
    if (cpu.pc / 2 >= program_.size()) return;
    Execution execution(*this, cpu);
    auto left = static_cast<int64_t>(end - cpu.now);
    if (left <= 0) return;
    static const void* const kLabels[] = {MENAGERIE_OPERATIONS(LABEL_OF)};
    int cycles = 0;
    NEXT();
    MENAGERIE_OPERATIONS(HANDLER)
stop:
    cpu = {execution.pc(), execution.sreg(), end - left};
}

}  // namespace menagerie::board
