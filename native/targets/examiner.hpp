// Checks a recording's expectations against what one target did.
#pragma once

#include <deque>
#include <map>

#include "native/targets/narrator.hpp"

namespace menagerie::native {

struct Transition {
    uint64_t tick;
    std::string words;

    bool operator==(const Transition&) const = default;
};

// An expectation that failed.
struct Miss {
    size_t line;
    uint64_t tick;
    std::string subject;   // "pirate.health"
    std::string sign;      // ">="
    std::string expected;  // "40"
    std::string actual;
    // The last few before it, and the last few of the field's own machine.
    std::vector<Transition> transitions;

    bool operator==(const Miss&) const = default;
};

// "line 7: at tick 500, expected pirate.health >= 40, but it is 12", with `where` after it, and
// then a line for each transition.
std::string miss_text(const Miss& miss, const std::string& where = "");

class Examiner {
  public:
    // The recording must outlive this.
    explicit Examiner(const host::Recording& recording);

    void hear(TimedEvent timed);
    // Gives nothing unless the look is for an expectation that fails.
    std::optional<Miss> examine(const Look& look);
    bool has_examined_all() const { return examined_ == recording_->expectations.size(); }

  private:
    struct Heard {
        uint64_t order;
        TimedEvent timed;
        std::string words{};  // made when a miss first needs them
    };

    std::vector<Transition> transitions_before(const host::Expectation& expectation);

    const host::Recording* recording_;
    Narrator narrator_;
    std::map<uint8_t, std::deque<Heard>> latest_;  // by their source
    uint64_t heard_ = 0;
    size_t examined_ = 0;
};

}  // namespace menagerie::native
