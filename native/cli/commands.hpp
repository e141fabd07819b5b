// The commands that play recordings. Each returns the exit status, or throws BadInput or
// Unavailable.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/challenge/challenge.hpp"
#include "app/recording/replay.hpp"
#include "native/targets/target.hpp"

namespace menagerie::native {

enum ExitStatus : uint8_t { kSuccess, kCheckFailed, kBadInput, kUnavailable };

// What the target avr is.
struct Chip {
    std::string board = kReferenceBoard;  // which virtual board
    std::string port;                     // or a real one in its place
};

struct RunOptions {
    std::string file;
    TargetId target = TargetId::Native;
    Chip chip;
    bool trace = false;
    bool json = false;
    bool step = false;
};

struct CompareOptions {
    std::vector<std::string> files;  // or folders
    std::vector<TargetId> targets;   // in the order of TargetId, each once
    std::vector<GameId> games;       // in the program's order, each once
    uint32_t random_count = 0;
    uint32_t seed = 0;
    uint64_t ticks = 20'000;
    uint64_t every = 1000;
    Chip chip;
    bool step = false;
    bool coverage = false;
    bool json = false;
    std::string junit;
    std::filesystem::path out;
    bool no_shrink = false;
};

struct LinkOptions {
    std::string file;
    std::string site;
    bool was_slowed = false;
};

int link_command(const LinkOptions& options);
int run_command(const RunOptions& options);
int compare_command(const CompareOptions& options);

// Whether an argument is a challenge's link itself, and not the name of a file.
bool is_link(const std::string& argument);

// A recording or a link's run. `file` is a link, or names a file that holds either; "-" is standard
// input.
host::Result<host::PackedRun> read_run(const std::string& file);
// The same. With `step`, refuses a recording that is too long to step through.
host::Result<host::Recording> read_recording(const std::string& file, bool step);

// What messages call a file.
std::string shown_name(const std::string& file);

// A file stands for itself, and a folder for the .rec files in and below it, in the order of their
// names. Hidden ones are left out.
host::Result<std::vector<std::string>> recordings_in(const std::string& path);

// Throws BadInput once standard output has refused something.
void check_output();

LinkClient connect(TargetId target, const Chip& chip, ChildErrors errors = ChildErrors::Shown);
// Whether it is a virtual board that may run a second image in place of the usual one.
bool has_second_image(TargetId target, const Chip& chip);
// As connect(), with the image that can play this.
LinkClient connect_for(const host::Recording& recording, TargetId target, const Chip& chip);

constexpr host::Pacing pacing_for(bool step) {
    return step ? host::Pacing::Step : host::Pacing::Skip;
}

}  // namespace menagerie::native
