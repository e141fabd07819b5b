// fingerprints check|pin FOLDER: compares the folder's recordings with fingerprints.txt, or
// rewrites that file. Each has two numbers: the fingerprint of its last world, and a checksum of
// every event and of the world at each, so that a change shows even if the ending hides it.
#include <cstdio>
#include <filesystem>
#include <set>

#include "app/recording/replay.hpp"
#include "core/base/crc.hpp"
#include "tests/support/files.hpp"

namespace {

using namespace menagerie;

std::string line_for(const std::filesystem::path& file) {
    const auto recording = host::parse_recording(test::read_file(file.string()));
    if (!recording) throw std::runtime_error(file.string() + ": " + recording.error());
    host::Replay replay(*recording);
    uint32_t history = 0;
    host::Listener fold([&](Event event) {
        uint8_t bytes[8] = {event.source, event.what, event.from, event.to};
        const uint32_t so_far = history ^ fingerprint(replay.world());
        for (int i = 0; i < 4; ++i) bytes[4 + i] = static_cast<uint8_t>(so_far >> (8 * i));
        history = crc32(bytes, sizeof bytes);
    });
    replay.play_to(recording->end, fold);
    char numbers[20];
    std::snprintf(numbers, sizeof numbers, "%08x %08x ", fingerprint(replay.world()), history);
    return numbers + file.filename().string() + '\n';
}

int run(const std::string& command, const std::filesystem::path& folder) {
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".rec") files.insert(entry.path());
    }
    std::string lines;
    for (const auto& file : files) lines += line_for(file);

    const std::string pins = (folder / "fingerprints.txt").string();
    if (command == "pin") return std::ofstream(pins) << lines << std::flush ? 0 : 2;
    const std::string pinned = test::read_file(pins);
    if (lines == pinned) return 0;
    std::printf("Pinned:\n%sNow:\n%sIf the rules were meant to change, run ./run pin\n",
                pinned.c_str(), lines.c_str());
    return 1;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 3) throw std::runtime_error("usage: fingerprints check|pin FOLDER");
    return run(argv[1], argv[2]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
