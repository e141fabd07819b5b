// Says what a difference is, in the game's own names.
#pragma once

#include "native/compare/difference.hpp"

namespace menagerie::native {

// Where to look for the fault. A part that cannot be told is left out.
struct Culprit {
    std::optional<uint8_t> field;
    std::optional<uint8_t> machine;
    std::optional<uint8_t> row;
    std::string doing;  // "Hunt → Strike, the owner is in reach", or "in Hunt"
};

// Blames the first row that the sides did not all take, or else the one that wrote the field. That
// is a guess if several rows acted in the tick, so it is best asked of a shrunk recording.
// `suspect` is the culprit of such a recording: a row like its row is preferred.
Culprit find_culprit(const host::Recording& recording, const Difference& difference,
                     const Culprit& suspect = {});

// A target that has stopped cannot say how far into the tick it came, so the tick's other rows are
// as likely as the culprit's. None if no target stopped.
std::vector<Culprit> other_suspects(const host::Recording& recording, const Difference& difference,
                                    const Culprit& culprit);

// "machine ghost0, row 3 (Wander → Chase, it saw the pirate), field ghost0.x".
std::string culprit_text(GameId game, const Culprit& culprit);

// A field, or the events, as each side has it.
struct Detail {
    std::string name;
    std::vector<std::pair<std::string, std::string>> values;  // after the sides' names
};

// One for each field that differs, and one named "events" if those do.
std::vector<Detail> details_of(const host::Recording& recording, const Difference& difference);

// "health: native 4, wasm 4, avr 5".
std::string detail_text(const Detail& detail);

// "the targets first differ at tick 2345".
std::string headline_of(const Difference& difference);

}  // namespace menagerie::native
