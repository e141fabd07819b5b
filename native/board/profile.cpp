#include "native/board/profile.hpp"

#include <fstream>
#include <sstream>

namespace menagerie::board {

Symbols::Symbols(const std::filesystem::path& listing) {
    constexpr uint32_t kDataSpace = 0x800000;
    std::ifstream file(listing);
    if (!file) throw Fault("cannot read " + listing.string() + "; ./run firmware builds it");
    for (std::string line; std::getline(file, line);) {
        std::istringstream words(line);
        Symbol symbol{};
        char type = 0;
        words >> std::hex >> symbol.address >> symbol.size >> type >> std::ws;
        if (!std::getline(words, symbol.name)) continue;
        symbol.in_flash = symbol.address < kDataSpace;
        symbol.address %= kDataSpace;
        symbols_.push_back(std::move(symbol));
    }
}

const Symbol& Symbols::find(std::string_view text) const {
    // A name that ends with the text is preferred to one that only contains it.
    for (const Symbol& symbol : symbols_) {
        if (symbol.name.ends_with(text)) return symbol;
    }
    for (const Symbol& symbol : symbols_) {
        if (symbol.name.find(text) != std::string::npos) return symbol;
    }
    throw Fault("the firmware has no symbol " + std::string(text));
}

Profile::Profile(Board& board, const Symbols& symbols)
    : board_(board), symbols_(symbols), cycles_at_(kFlashBytes) {
    board.on_instruction = [this](const Instruction& instruction) { count(instruction); };
}

void Profile::time_calls(std::string_view name) {
    timers_.push_back({symbols_.find(name).address, {}});
}

Calls Profile::calls(std::string_view name) const {
    const auto timer = std::ranges::find(timers_, symbols_.find(name).address, &Timer::entry);
    require(timer != timers_.end(), "that function was not timed");
    return timer->calls;
}

void Profile::count(const Instruction& instruction) {
    cycles_at_[instruction.address] += instruction.cycles;
    if (instruction.in_interrupt) return;
    for (Timer& timer : timers_) {
        // An epilogue sets SP a byte at a time, so it can seem to be far too high for a moment.
        if (timer.entry_stack_pointer != 0 &&
            instruction.stack_pointer == timer.entry_stack_pointer + 2) {
            ++timer.calls.count;
            timer.calls.total += timer.cycles;
            timer.calls.worst = std::max(timer.calls.worst, timer.cycles);
            timer.entry_stack_pointer = 0;
        }
        if (timer.entry_stack_pointer == 0 && instruction.address == timer.entry) {
            timer.entry_stack_pointer = instruction.stack_pointer;
            timer.cycles = 0;
        }
        timer.cycles += instruction.cycles;
    }
}

std::vector<std::pair<Cycles, std::string>> Profile::by_function() const {
    std::vector<std::pair<Cycles, std::string>> functions;
    for (const Symbol& symbol : symbols_.all()) {
        Cycles cycles = 0;
        for (uint32_t i = 0; symbol.in_flash && i < symbol.size; ++i) {
            cycles += cycles_at_.at(symbol.address + i);
        }
        if (cycles != 0) functions.emplace_back(cycles, symbol.name);
    }
    std::ranges::sort(functions, std::greater{});
    return functions;
}

}  // namespace menagerie::board
