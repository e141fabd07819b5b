// A recording: how a game began, and every input since. A test scenario, a demo and a bug report
// are all one of these. docs/formats.md describes the text; replay.hpp plays it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/catalog/catalog.hpp"
#include "app/recording/pet_code.hpp"

namespace menagerie::host {

inline constexpr uint64_t kLastTick = (uint64_t{1} << 53) - 1;
inline constexpr size_t kMaxRecordingBytes = size_t{64} << 20;
// Only games with clocks, and finished ones, can be skipped, so anything else is limited to 11 days
// of play.
inline constexpr uint64_t kMaxSteppedTicks = 1'000'000'000;

enum class Verb : uint8_t { Press, Release, Tap, Act, Set };

// Takes effect after `tick` ticks have run.
struct Line {
    uint64_t tick;
    Verb verb;
    uint8_t subject;  // a Button; an Action for Act; a field for Set
    uint32_t value;   // for Set

    bool operator==(const Line&) const = default;
};

enum class Relation : uint8_t { Equal, NotEqual, Below, AtMost, Above, AtLeast };

// An `expect` line: a claim about the world after `tick` ticks. expectations.hpp checks them.
struct Expectation {
    uint64_t tick = 0;
    std::optional<uint8_t> field{};  // without one, it is about the fingerprint
    Relation relation = Relation::Equal;
    uint32_t value = 0;
    uint32_t sets_before = 0;  // how many of its tick's `set` lines come before it
    size_t line = 0;           // in the text that it was read from
};

struct Recording {
    Setup setup{games().front()};
    std::optional<Save> save;  // when present, the game begins here and not from setup.seed
    std::vector<Line> lines;   // ticks never decrease
    uint64_t end = 0;
    std::vector<Expectation> expectations{};  // in the order in which they are checked

    GameId game() const { return setup.game; }
};

// A new game under the newest rules.
inline Setup newest_setup(GameId game, uint32_t seed) {
    return {.game = game, .seed = seed, .rules = newest_rules(game)};
}

Recording recording_from(const Setup& setup);
Recording recording_from(const Save& save);
AnyWorld first_world(const Recording& recording);

// Reads a file's bytes, in UTF-8 or UTF-16. An error begins "line N: " where a line is at fault.
Result<Recording> parse_recording(std::string bytes);
// Whether decoded text is meant to be a recording, even if it is a faulty one.
bool resembles_recording(std::string_view text);
std::string to_text(const Recording& recording);

// Writes down a game as it is played. Tell it each input as the world gets it.
class Recorder {
  public:
    // Carries on from the end of `recording`.
    explicit Recorder(Recording recording);

    // `ticks` ticks ran with these buttons held, and the action in the first.
    void played(Input input, uint64_t ticks = 1);
    void set(uint8_t field, uint32_t value);

    const Recording& recording() const { return recording_; }
    // The buttons that are down at its end.
    uint8_t held() const { return held_; }

  private:
    Recording recording_;
    uint8_t held_ = 0;
};

// The recording as far as `tick`, without the lines and expectations of that tick or later.
Recording cut_at(Recording recording, uint64_t tick);

}  // namespace menagerie::host
