// Opening what a command's arguments name: recordings, or a target.
#include <algorithm>
#include <iostream>

#include "app/catalog/program.hpp"
#include "app/text/text_file.hpp"
#include "native/cli/commands.hpp"
#include "native/device/device.hpp"
#include "native/targets/files.hpp"
#include "native/targets/paths.hpp"

namespace menagerie::native {

namespace fs = std::filesystem;

namespace {

host::Result<host::PackedRun> run_of_link(std::string_view text) {
    const auto challenge = host::parse_challenge(text);
    if (!challenge) return challenge.failure();
    return host::PackedRun{challenge->recording, challenge->was_slowed};
}

host::Result<host::PackedRun> run_in(std::string bytes) {
    if (bytes.size() <= host::kMaxChallengeTextBytes) {
        const auto text = host::decode_text(bytes);
        if (text && host::resembles_challenge(*text)) return run_of_link(*text);
    }
    auto recording = host::parse_recording(std::move(bytes));
    if (!recording) return recording.failure();
    return host::PackedRun{std::move(*recording)};
}

}  // namespace

bool is_link(const std::string& argument) {
    std::error_code unknown;
    return host::resembles_challenge(argument) && !fs::exists(argument, unknown);
}

std::string shown_name(const std::string& file) {
    if (is_link(file)) return "the link";
    return file == "-" ? "standard input" : host::printable(file);
}

host::Result<host::PackedRun> read_run(const std::string& file) {
    if (is_link(file)) return run_of_link(file);
    auto bytes = read_file(file, host::kMaxRecordingBytes);
    if (!bytes) return host::Failure{host::printable(bytes.error())};
    auto run = run_in(std::move(*bytes));
    if (!run) return host::Failure{shown_name(file) + ": " + run.error()};
    return run;
}

host::Result<host::Recording> read_recording(const std::string& file, bool step) {
    auto run = read_run(file);
    if (!run) return run.failure();
    if (run->was_slowed)
        std::cerr << host::program().name << ": this run was played at a slower speed\n";
    if (step && run->recording.end > host::kMaxSteppedTicks) {
        return host::Failure{shown_name(file) + ": --step takes at most " +
                             std::to_string(host::kMaxSteppedTicks) +
                             " ticks; without it, quiet ticks are skipped"};
    }
    return std::move(run->recording);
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
