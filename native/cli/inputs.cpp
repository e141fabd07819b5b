// Opening what a command's arguments name: recordings, or a target.
#include <algorithm>
#include <iostream>

#include "app/text/text_file.hpp"
#include "native/cli/commands.hpp"
#include "native/device/device.hpp"
#include "native/targets/files.hpp"
#include "native/targets/paths.hpp"

namespace menagerie::native {

namespace fs = std::filesystem;

std::string shown_name(const std::string& file) {
    return file == "-" ? "standard input" : host::printable(file);
}

host::Result<host::Recording> read_recording(const std::string& file, bool step) {
    auto bytes = read_file(file, host::kMaxRecordingBytes);
    if (!bytes) return host::Failure{host::printable(bytes.error())};
    auto recording = host::parse_recording(std::move(*bytes));
    if (!recording) return host::Failure{shown_name(file) + ": " + recording.error()};
    if (step && recording->end > host::kMaxSteppedTicks) {
        return host::Failure{shown_name(file) + ": --step takes at most " +
                             std::to_string(host::kMaxSteppedTicks) +
                             " ticks; without it, quiet ticks are skipped"};
    }
    return recording;
}

host::Result<std::vector<std::string>> recordings_in(const std::string& path) try {
    if (std::error_code unknown; path == "-" || !fs::is_directory(path, unknown))
        return std::vector{path};
    std::vector<std::string> files;
    for (fs::recursive_directory_iterator entry(path), end; entry != end; ++entry) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (host::same_word(entry->path().extension().string(), ".rec") &&
                   !entry->is_directory()) {
            files.push_back(entry->path().string());
        }
    }
    if (files.empty()) return host::Failure{shown_name(path) + " holds no .rec file"};
    std::ranges::sort(files);
    return files;
} catch (const fs::filesystem_error& error) {
    return host::Failure{"cannot read all of " + shown_name(path) + ": " + error.code().message()};
}

void check_output() {
    if (!std::cout) throw BadInput("cannot write to standard output");
}

LinkClient connect(TargetId target, const Chip& chip, ChildErrors errors) {
    if (target != TargetId::Avr || chip.port.empty()) return connect(target, errors, chip.board);
    return {chip_on(chip.port), open_serial(chip.port)};
}

bool has_second_image(TargetId target, const Chip& chip) {
    return target == TargetId::Avr && chip.port.empty() && has_second_image(chip.board);
}

LinkClient connect_for(const host::Recording& recording, TargetId target, const Chip& chip) {
    LinkClient usual = connect(target, chip);
    if (!has_second_image(target, chip) || image_for(recording, usual) == ImageId::Usual)
        return usual;
    return connect(target, ChildErrors::Shown, chip.board, ImageId::Second);
}

}  // namespace menagerie::native
