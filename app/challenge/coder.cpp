#include "app/challenge/coder.hpp"

#include <algorithm>

namespace menagerie::host::coder {
namespace {

constexpr uint32_t kBase = kLetters.size();
// Chances are counted in parts of this.
constexpr uint32_t kCertain = 4096;
// Between two bits the state is at least this, and below kBase times this.
constexpr uint32_t kLeastState = 1U << 20;
// Counts are halved here, so that they follow a player who changes their ways.
constexpr uint16_t kMostCount = 1023;

// The part of kCertain that stands for a bit.
struct Share {
    uint32_t start;
    uint32_t size;
};

Share share_of(uint32_t of_one, bool bit) {
    return bit ? Share{0, of_one} : Share{of_one, kCertain - of_one};
}

}  // namespace

std::string to_letters(uint64_t number, size_t count) {
    std::string letters(count, kLetters[0]);
    for (; count-- != 0; number /= kBase) letters[count] = kLetters[number % kBase];
    return letters;
}

uint64_t from_letters(std::string_view letters) {
    uint64_t number = 0;
    for (const char letter : letters) number = number * kBase + kLetters.find(letter);
    return number;
}

uint32_t Odds::of_one() const {
    return kCertain * (2U * counts_[1] + 1) / (2U * (counts_[0] + counts_[1]) + 2);
}

void Odds::learn(bool bit) {
    ++counts_[bit ? 1 : 0];
    if (counts_[0] + counts_[1] < kMostCount) return;
    for (uint16_t& count : counts_) count /= 2;
}

uint32_t Coder::plain(uint32_t value, int bits) {
    uint32_t number = 0;
    while (bits-- != 0) {
        Odds even;
        number = number << 1 | (bit(even, (value >> bits & 1) != 0) ? 1 : 0);
    }
    return number;
}

bool Writer::bit(Odds& odds, bool value) {
    bits_.push_back({static_cast<uint16_t>(odds.of_one()), value});
    odds.learn(value);
    return value;
}

// The state is a stack, so the last bit goes in first.
std::string Writer::finish() const {
    std::string letters;
    uint32_t state = kLeastState;
    const auto shed_until_below = [&](uint32_t limit) {
        for (; state >= limit; state /= kBase) letters += kLetters[state % kBase];
    };
    for (auto told = bits_.rbegin(); told != bits_.rend(); ++told) {
        const Share share = share_of(told->of_one, told->value);
        shed_until_below(kLeastState / kCertain * kBase * share.size);
        state = state / share.size * kCertain + state % share.size + share.start;
    }
    shed_until_below(1);
    std::reverse(letters.begin(), letters.end());
    return letters;
}

Reader::Reader(std::string_view letters) : rest_(letters) { refill(); }

void Reader::refill() {
    while (state_ < kLeastState && !rest_.empty()) {
        state_ = state_ * kBase + static_cast<uint32_t>(kLetters.find(rest_.front()));
        rest_.remove_prefix(1);
    }
    ran_out_ |= state_ < kLeastState;
}

bool Reader::bit(Odds& odds, bool /*value*/) {
    const uint32_t slot = state_ % kCertain;
    const bool value = slot < odds.of_one();
    const Share share = share_of(odds.of_one(), value);
    state_ = state_ / kCertain * share.size + slot - share.start;
    refill();
    odds.learn(value);
    return value;
}

bool Reader::is_at_end() const { return !ran_out_ && rest_.empty() && state_ == kLeastState; }

}  // namespace menagerie::host::coder
