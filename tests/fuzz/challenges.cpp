// The links of challenges: as they are, and with the checksum mended, so that the unpacking and the
// replay are reached too.
#include <algorithm>

#include "app/challenge/challenge.hpp"
#include "app/challenge/coder.hpp"
#include "tests/fuzz/checks.hpp"

namespace {

using namespace menagerie;

constexpr size_t kOpeningLetters = 10;

// What is accepted has ended, and makes a link to the same ending.
void check(const host::Result<host::Challenge>& opened) {
    fuzz::require(opened || !opened.error().empty());
    if (!opened) return;
    const auto made = host::make_challenge(opened->recording, opened->was_slowed);
    fuzz::require(made && is_finished(made->last_world) &&
                  fingerprint(made->last_world) == fingerprint(opened->last_world));
    const auto again = host::unpack_run(made->code.substr(kOpeningLetters));
    fuzz::require(again && again->recording.lines == opened->recording.lines);
}

// Each three bytes are a wait, buttons and an action. Any such run must come back exactly.
void check_packing(const uint8_t* data, size_t size) {
    host::Recorder recorder(host::recording_from(Setup{GameId::Dragon}));
    for (size_t at = 0; at + 2 < std::min<size_t>(size, 900); at += 3) {
        recorder.played(
            {static_cast<uint8_t>(data[at + 1] % 32), static_cast<Action>(data[at + 2] % 16)},
            uint64_t{data[at]} << data[0] % 6);
    }
    const auto again = host::unpack_run(host::pack_run({recorder.recording()}));
    fuzz::require(again && again->recording.lines == recorder.recording().lines &&
                  again->recording.end == recorder.recording().end);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const std::string text(reinterpret_cast<const char*>(data), size);
    const auto opened = host::parse_challenge(text);
    check(opened);
    host::resembles_challenge(text);

    std::string letters = text.substr(text.find('=') + 1);
    std::erase_if(letters,
                  [](char one) { return host::coder::kLetters.find(one) == std::string::npos; });
    letters.erase(0, kOpeningLetters);
    if (!opened) check(host::parse_challenge("run=" + host::sealed_code(letters)));
    check_packing(data, size);
    return 0;
}
