// A binary entropy coder (range ANS) whose output is letters and digits. A bit costs less the
// better its Odds foretell it. Writing and reading have one interface, so a format is described
// once.
//
//     Odds odds;
//     Writer writer;
//     writer.bit(odds, true);
//     Reader reader(writer.finish());
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace menagerie::host::coder {

// No '-' or '_', which chat programs take for emphasis or for the end of an address.
inline constexpr std::string_view kLetters =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// A number as exactly `count` letters, the highest first; and back.
std::string to_letters(uint64_t number, size_t count);
uint64_t from_letters(std::string_view letters);

// What has been seen of one kind of bit.
class Odds {
  public:
    // The chance that the next bit is set, in 4096ths: from 1 to 4095.
    uint32_t of_one() const;
    void learn(bool bit);

  private:
    uint16_t counts_[2] = {};
};

class Coder {
  public:
    virtual ~Coder() = default;
    // A Writer takes `value`, and a Reader ignores it. Both return the bit.
    virtual bool bit(Odds& odds, bool value) = 0;
    // The same for a number of so many bits, of which nothing can be foretold.
    uint32_t plain(uint32_t value, int bits);
};

class Writer final : public Coder {
  public:
    bool bit(Odds& odds, bool value) override;
    std::string finish() const;

  private:
    struct Told {
        uint16_t of_one;
        bool value;
    };
    std::vector<Told> bits_;
};

class Reader final : public Coder {
  public:
    // All must be of kLetters, and outlive it.
    explicit Reader(std::string_view letters);
    bool bit(Odds& odds, bool value) override;
    // Whether the bits so far are all that the letters hold, and no more.
    bool is_at_end() const;

  private:
    void refill();

    std::string_view rest_;
    uint32_t state_ = 0;
    bool ran_out_ = false;
};

}  // namespace menagerie::host::coder
