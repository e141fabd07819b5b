// Opening what a command's arguments name: a recording, or a target.
#include "native/cli/commands.hpp"
#include "native/device/device.hpp"
#include "native/targets/files.hpp"

namespace menagerie::native {

host::Recording read_recording(const std::string& file, bool step) {
    const std::string name = file == "-" ? "standard input" : file;
    auto bytes = read_file(file, host::kMaxRecordingBytes);
    if (!bytes) throw BadInput(bytes.error());
    auto recording = host::parse_recording(std::move(*bytes));
    if (!recording) throw BadInput(name + ": " + recording.error());
    if (step && recording->end > host::kMaxSteppedTicks) {
        throw BadInput(name + ": --step takes at most " + std::to_string(host::kMaxSteppedTicks) +
                       " ticks; without it, quiet ticks are skipped");
    }
    return std::move(*recording);
}

LinkClient connect(TargetId target, const std::string& port) {
    if (target != TargetId::Avr || port.empty()) return connect(target);
    return {chip_on(port), open_serial(port)};
}

}  // namespace menagerie::native
