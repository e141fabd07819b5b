// What `compare` found. The text, the JSON and the JUnit XML are all made from this.
#pragma once

#include "native/cli/commands.hpp"
#include "native/compare/comparison.hpp"
#include "native/compare/explanation.hpp"

namespace menagerie::native {

MENAGERIE_ENUM(Result, Passed, Failed, Unreadable, Unavailable, Skipped);

struct Finding {
    Difference difference;
    std::vector<Detail> details;
    Culprit culprit;
    std::vector<std::string> notes{};
    // The recording that shows it, and the file that holds it unless that could not be written.
    std::string text{};
    std::string file{};
    bool is_shrunk = false;
    size_t timed_lines_before = 0;
    size_t timed_lines = 0;
};

// Of one recording.
struct Case {
    std::string name;
    Result result = Result::Passed;
    std::string why{};  // it was not played, or not to its end
    std::optional<GameId> game{};
    uint64_t ticks = 0;  // that were found equal
    size_t expectations = 0;
    double seconds = 0;
    std::vector<Verdict::SharedMiss> misses{};
    std::optional<Finding> finding{};
};

struct Report {
    const CompareOptions& options;
    std::vector<std::string> targets;
    std::vector<Case> cases{};
    host::Coverage coverage{};
    size_t unplayed = 0;  // random recordings, for all of which the last case stands

    size_t count(Result result) const;
    uint64_t ticks() const;
    // The highest that any case calls for.
    ExitStatus status() const;
};

// The first line says in short why it did not pass. The recording is listed only if `in_full`.
std::string case_text(const Case& one, bool in_full);
// The coverage, if that was asked for, and then one line.
std::string summary_text(const Report& report);

}  // namespace menagerie::native
