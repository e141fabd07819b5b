#include "native/board/board.hpp"

#include <avr_flash.h>
#include <avr_watchdog.h>
#include <sim_avr.h>
#include <sim_core.h>

#include <cstdlib>

namespace menagerie::board {
namespace {

constexpr int kFirstRegister = 0x20;
constexpr size_t kAddressSpaceBytes = 0x10000;
constexpr size_t kGuardBytes = 8;
constexpr Cycles kInterruptEntryCycles = 4;
constexpr Cycles kWakeCycles = 4;
constexpr unsigned kOptibootMilliseconds = 1400;

// The address of the bootloader, or kFlashBytes if there is none.
size_t start_of(const Image& bootloader) {
    const auto first = std::ranges::find_if(bootloader, [](uint8_t byte) { return byte != 0xFF; });
    if (first == bootloader.end()) return kFlashBytes;
    const size_t at = first - bootloader.begin();
    require(at == 0x7000 || at == 0x7800 || at == 0x7C00 || at == 0x7E00,
            "the bootloader does not begin where a boot section does");
    return at;
}

}  // namespace

// simavr's own peripherals differ from the chip's, so all of them are unhooked in favour of ours.
struct Board::Core {
    avr_io_t watchdog{};  // first, so that its address is this object's
    Board* board;
    avr_t* avr;
    avr_io_t* unhooked;

    Core(Board* owner, const Image& image, const Image& bootloader) : board(owner) {
        const Chip& chip = owner->model_.chip;
        require(image.size() <= owner->bootloader_at_,
                "the image does not fit in the chip's flash");
        avr_global_logger_set([](avr_t*, int, const char*, va_list) {});
        avr = avr_make_mcu_by_name(chip.name);
        require(avr != nullptr && avr_init(avr) == 0, "this simavr lacks that chip");
        // simavr reports an access beyond RAM or flash, and then makes it all the same.
        for (uint8_t** memory : {&avr->data, &avr->flash}) {
            std::free(*memory);
            *memory = static_cast<uint8_t*>(std::calloc(kAddressSpaceBytes, 1));
            require(*memory != nullptr, "out of memory");
        }
        std::fill_n(avr->flash, kFlashBytes, 0xFF);
        std::ranges::copy(bootloader, avr->flash);
        std::ranges::copy(image, avr->flash);
        avr->codeend = bootloader.empty() ? image.size() : kFlashBytes;
        for (int address = kFirstRegister; address < chip.ram_start; ++address) {
            if (address >= R_SPL && address <= R_SREG) continue;  // these are the CPU's
            auto& hooks = avr->io[AVR_DATA_TO_IO(address)];
            hooks.irq = nullptr;
            hooks.r = {owner, read};
            hooks.w = {owner, write};
        }
        watchdog.ioctl = on_ioctl;
        unhooked = avr->io_port;
        avr->io_port = &watchdog;
    }
    ~Core() {
        avr->io_port = unhooked;
        avr_terminate(avr);
        std::free(avr);
    }
    Core(const Core&) = delete;
    Core& operator=(const Core&) = delete;

    template <class Access>
    static void guarded(Board& board, Access access) {
        try {
            access();
        } catch (const Fault& fault) {
            // A bootloader is not ours to judge. What is not modelled does nothing for it.
            if (board.is_in_bootloader()) return;
            if (board.fault_.empty()) board.fault_ = fault.what();
            board.avr_->run_cycle_count = 0;
        }
    }

    static uint8_t read(avr_t* avr, avr_io_addr_t address, void* owner) {
        Board& board = *static_cast<Board*>(owner);
        uint8_t value = 0;
        guarded(board, [&] { value = board.parts_.read(address, avr->cycle); });
        return value;
    }

    static void write(avr_t* avr, avr_io_addr_t address, uint8_t value, void* owner) {
        Board& board = *static_cast<Board*>(owner);
        if (board.end_of_data_ == 0 && !board.is_in_bootloader()) board.find_end_of_data();
        if (board.model_.chip.registers[address] == Register::UartControl)
            board.parts_.usart.is_strict = !board.is_in_bootloader();
        guarded(board, [&] { board.parts_.write(address, value, avr->cycle); });
        avr->run_cycle_count = 0;  // the write may have brought an event or an interrupt forward
    }

    static int on_ioctl(avr_io_t* io, uint32_t request, void* /*argument*/) {
        Board& board = *reinterpret_cast<Core*>(io)->board;
        if (request == AVR_IOCTL_WATCHDOG_RESET) board.parts_.watchdog.feed(board.now());
        if (request == AVR_IOCTL_FLASH_SPM) board.store_program_memory();
        return 0;
    }
};

Board::Board(const Model& model, const Image& image, const Eeprom::Contents& eeprom,
             uint32_t noise_seed, const Image& bootloader)
    : model_(model),
      bootloader_at_(start_of(bootloader)),
      core_(std::make_unique<Core>(this, image, bootloader)),
      avr_(core_->avr),
      interpreter_(flash(), memory(), model_.chip.ram_start),
      parts_(model, eeprom, noise_seed),
      power_on_memory_(model_.chip.ram_end),
      lowest_stack_pointer_(model_.chip.ram_end - 1) {
    // SRAM begins as noise that is never 0, so that the variables which the start-up code clears
    // show.
    std::minstd_rand noise(noise_seed);
    for (uint8_t& byte : power_on_memory_) byte = 1 + (noise() >> 8) % 255;
    std::ranges::copy(power_on_memory_, avr_->data);
    parts_.on_tick_pin = [this](bool high) { time_tick(high); };
    reset(Reset::PowerOn);
}

Board::~Board() = default;

void Board::reset(Reset cause) {
    parts_.reset(cause, now());
    std::ranges::fill(avr_->sreg, 0);
    const uint16_t top = model_.chip.is_classic ? 0 : model_.chip.ram_end - 1;
    avr_->data[R_SPL] = top;
    avr_->data[R_SPH] = top >> 8;
    avr_->pc = bootloader_at_ % kFlashBytes;
    avr_->state = cpu_Running;
    hung_ = in_tick_ = false;
    interrupt_began_ = kNever;
}

void Board::press_reset() {
    reset(Reset::Pin);
    if (model_.is_reset_by_host && bootloader_at_ == kFlashBytes)
        paused_until_ = now() + milliseconds(kOptibootMilliseconds);
}

bool Board::is_in_bootloader() const { return avr_->pc >= bootloader_at_; }
std::span<const uint8_t> Board::flash() const { return {avr_->flash, avr_->codeend}; }

void Board::store_program_memory() {
    const auto word_at = [this](int low) { return avr_->data[low] | avr_->data[low + 1] << 8; };
    try {
        require(is_in_bootloader(), "SPM: only a bootloader can write flash");
        parts_.self_programming.execute({avr_->flash, bootloader_at_}, word_at(R_ZL), word_at(0),
                                        now());
        flash_has_changed_ = true;
    } catch (const Fault& fault) {
        fault_ = fault.what();
    }
    avr_->run_cycle_count = 0;
}

Cycles Board::now() const { return avr_->cycle; }
std::span<uint8_t> Board::memory() { return {avr_->data, model_.chip.ram_end}; }
uint16_t Board::stack_pointer() const { return avr_->data[R_SPL] | avr_->data[R_SPH] << 8; }

void Board::run(Cycles cycles) {
    run_until([] { return false; }, cycles);
}

bool Board::run_until(const std::function<bool()>& done, Cycles limit) {
    const Cycles end = now() + limit;
    try {
        while (!done()) {
            if (now() >= end) return false;
            step(end);
        }
        return true;
    } catch (const Fault& fault) {
        throw Fault(std::string(fault.what()) + " (at cycle " + std::to_string(now()) +
                    ", address " + hex_byte(avr_->pc >> 8) + hex_byte(avr_->pc) + ")");
    }
}

void Board::run_until_asleep() {
    const auto asleep = [this] {
        return avr_->state == cpu_Sleeping && parts_.pending_interrupt() == 0;
    };
    require(run_until(asleep, milliseconds(3000)), "the firmware did not sleep within 3 s");
}

void Board::step(Cycles until) {
    const bool may_interrupt = avr_->sreg[S_I] != 0 && !interrupts_held_;
    const uint8_t vector = may_interrupt ? parts_.pending_interrupt() : 0;
    const Cycles wait = std::max(std::min(until, parts_.next_event()), now() + 1) - now();
    if (is_in_bootloader()) parts_.usart.is_strict = false;
    if (vector != 0) {
        enter_interrupt(vector);
    } else if (now() < paused_until_) {
        avr_->cycle += std::min(wait, paused_until_ - now());
    } else if (avr_->state == cpu_Sleeping || (hung_ && interrupt_began_ == kNever)) {
        interrupts_held_ = false;
        avr_->cycle += wait;
        timing_.asleep += wait;
    } else {
        execute(wait);
    }
    parts_.run_to(now());
    if (now() >= parts_.watchdog.bites_at()) {
        require(hung_ || is_in_bootloader() || asks_for_bootloader(),
                "the watchdog reset the chip");
        reset(Reset::Watchdog);
    }
}

// An Arduboy's game enters the bootloader by leaving a key in RAM, and letting the watchdog reset
// it.
bool Board::asks_for_bootloader() const {
    constexpr size_t kKeyAt = 0x800;
    constexpr uint8_t kKeyByte = 0x77;
    return bootloader_at_ != kFlashBytes && avr_->data[kKeyAt] == kKeyByte &&
           avr_->data[kKeyAt + 1] == kKeyByte;
}

void Board::execute(Cycles cycles) {
    if (flash_has_changed_ && !is_in_bootloader()) {
        flash_has_changed_ = false;
        end_of_data_ = 0;
        interpreter_ = {flash(), memory(), model_.chip.ram_start};
    }
    const bool one_only = on_instruction || (interrupts_held_ && parts_.pending_interrupt() != 0);
    Instruction instruction{avr_->pc, now(), stack_pointer(), interrupt_began_ != kNever};
    if (one_only) cycles = 1;
    if (simavr_alone || flash_has_changed_) {
        avr_->run_cycle_count = cycles;
        avr_->pc = avr_run_one(avr_);
    } else {
        run_instructions(now() + cycles);
    }

    // simavr stops here after SEI and RETI. The chip then runs one more instruction uninterrupted.
    interrupts_held_ = avr_->interrupt_state != 0;
    avr_->interrupt_state = 0;
    if (interrupts_held_ && interrupt_began_ != kNever) {
        interrupt_cycles_ += now() - interrupt_began_;
        interrupt_began_ = kNever;
    }
    if (on_instruction) {
        instruction.cycles = now() - instruction.cycles;
        on_instruction(instruction);
    }
    if (!fault_.empty()) throw Fault(fault_);
    if (avr_->state == cpu_Sleeping && !parts_.may_sleep()) avr_->state = cpu_Running;
    require(avr_->state == cpu_Running || avr_->state == cpu_Sleeping,
            "the program crashed: it reached outside RAM or flash");
    require(avr_->pc < avr_->codeend, "the program ran off the end of the image");
}

// Stops where simavr alone would: at `end`, or after a write to a peripheral, a fault, a change
// of state or an instruction that enables interrupts.
void Board::run_instructions(Cycles end) {
    do {
        interpret(end);
        if (now() >= end) return;
        require(avr_->pc >= avr_->codeend ||
                    !is_elpm(avr_->flash[avr_->pc] | avr_->flash[avr_->pc + 1] << 8),
                "this chip has no ELPM");
        avr_->run_cycle_count = 1;
        avr_->pc = avr_run_one(avr_);
    } while (avr_->run_cycle_count != 0 && avr_->state == cpu_Running &&
             avr_->interrupt_state == 0);
}

void Board::interpret(Cycles end) {
    CpuState cpu{avr_->pc, 0, now()};
#pragma GCC unroll 8
    for (unsigned bit = 0; bit < 8; ++bit) cpu.sreg |= avr_->sreg[bit] << bit;
    interpreter_.run(cpu, end, interrupt_began_ == kNever && parts_.pending_interrupt() == 0);
#pragma GCC unroll 8
    for (unsigned bit = 0; bit < 8; ++bit) avr_->sreg[bit] = cpu.sreg >> bit & 1;
    avr_->pc = cpu.pc;
    avr_->cycle = cpu.now;
}

void Board::enter_interrupt(uint8_t vector) {
    parts_.take_interrupt(vector);
    interrupt_began_ = now();
    avr_->cycle += kInterruptEntryCycles + (avr_->state == cpu_Sleeping ? kWakeCycles : 0);
    avr_->state = cpu_Running;
    const uint16_t top = stack_pointer();
    const uint32_t return_word = avr_->pc / 2;
    avr_->data[top] = return_word;
    avr_->data[static_cast<uint16_t>(top - 1)] = return_word >> 8;
    avr_->data[R_SPL] = top - 2;
    avr_->data[R_SPH] = (top - 2) >> 8;
    avr_->sreg[S_I] = 0;
    avr_->pc = vector * avr_->vector_size;
    check_stack();
}

// A HEX file does not say where the variables end. But the start-up code has set them all before
// the program touches a register, so they end where SRAM still holds its power-on noise.
void Board::find_end_of_data() {
    end_of_data_ = model_.chip.ram_start;
    while (end_of_data_ + kGuardBytes < model_.chip.ram_end &&
           !std::equal(&avr_->data[end_of_data_], &avr_->data[end_of_data_ + kGuardBytes],
                       &power_on_memory_[end_of_data_])) {
        ++end_of_data_;
    }
}

// The guard bytes give away a stack that came and went between two interrupts.
void Board::check_stack() {
    lowest_stack_pointer_ = std::min<size_t>(lowest_stack_pointer_, stack_pointer());
    require(lowest_stack_pointer_ >= end_of_data_ &&
                std::equal(&avr_->data[end_of_data_], &avr_->data[end_of_data_ + kGuardBytes],
                           &power_on_memory_[end_of_data_]),
            "the stack reached the data");
}

size_t Board::static_ram_bytes() const { return end_of_data_ - model_.chip.ram_start; }

size_t Board::deepest_stack_bytes() const {
    size_t lowest = end_of_data_;
    while (lowest <= lowest_stack_pointer_ && avr_->data[lowest] == power_on_memory_[lowest]) {
        ++lowest;
    }
    return model_.chip.ram_end - lowest;
}

void Board::restart_timing() {
    run_until_asleep();
    timing_ = {};
    matches_before_timing_ = parts_.timer_matches();
    next_tick_due_ = parts_.next_timer_match();
}

Timing Board::timing() const {
    Timing timing = timing_;
    timing.ticks_due = parts_.timer_matches() - matches_before_timing_;
    return timing;
}

void Board::time_tick(bool starting) {
    const Cycles own_time = now() - interrupt_cycles_;
    in_tick_ = starting;
    if (starting) {
        tick_began_ = own_time;
        timing_.worst_lateness = std::max(timing_.worst_lateness, now() - next_tick_due_);
        next_tick_due_ += parts_.timer_period();
        ++timing_.ticks_run;
    } else {
        timing_.worst_tick = std::max(timing_.worst_tick, own_time - tick_began_);
        timing_.all_ticks += own_time - tick_began_;
    }
}

}  // namespace menagerie::board
