// Recordings: one that is accepted must be written back as itself, and must play.
#include <algorithm>

#include "app/recording/replay.hpp"
#include "tests/fuzz/checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace menagerie;
    const auto recording = host::parse_recording({reinterpret_cast<const char*>(data), size});
    fuzz::require(recording || recording.error().starts_with("line "));
    if (!recording) return 0;
    const auto again = host::parse_recording(host::to_text(*recording));
    fuzz::require(again && again->lines == recording->lines && again->end == recording->end);
    const uint64_t ticks = std::min<uint64_t>(recording->end, 2000);
    fuzz::check_playable({host::last_world(host::cut_at(*recording, ticks)), ""});
    return 0;
}
