#include "native/cli/agenda.hpp"

#include <algorithm>

namespace menagerie::native {

Agenda::Agenda(const CompareOptions& options) : options_(options) {
    limit_random_games(options.games);
    for (const std::string& path : options.files) {
        const auto files = recordings_in(path);
        if (!files) {
            files_.push_back(
                {files_.size(), {shown_name(path), Result::Unreadable, files.error()}, {}});
            continue;
        }
        for (const std::string& file : *files) add_file(file);
    }
    const auto is_left_out = [](const Item& item) {
        return item.outline.result == Result::Skipped;
    };
    if (options.random_count == 0 && std::ranges::all_of(files_, is_left_out))
        throw BadInput("none of the recordings is of a game that --game names");
}

void Agenda::limit_random_games(const std::vector<GameId>& games) {
    series_.emplace(games, options_.seed, options_.ticks);
}

void Agenda::add_file(const std::string& file) {
    Item& item = files_.emplace_back(Item{files_.size(), {shown_name(file)}, {}});
    host::Result<host::Recording> recording = read_recording(file, options_.step);
    if (!recording) {
        item.outline.result = Result::Unreadable;
        item.outline.why = recording.error();
        return;
    }
    item.outline.game = recording->game();
    if (std::ranges::count(options_.games, recording->game()) == 0) {
        item.outline.result = Result::Skipped;
        item.outline.why = "--game leaves it out";
        return;
    }
    item.recording = std::make_shared<host::Recording>(std::move(*recording));
}

std::optional<Agenda::Item> Agenda::next() {
    if (next_ == size()) return std::nullopt;
    const size_t index = next_++;
    if (index < files_.size()) return files_[index];
    const auto recording = std::make_shared<host::Recording>(series_.value().next());
    return Item{index,
                {.name = "random recording " + std::to_string(index - files_.size() + 1),
                 .game = recording->game()},
                recording};
}

void Agenda::note_progress(size_t index, uint64_t tick, bool is_done) {
    ticks_reached_[index] = tick;
    if (!is_done || index < files_.size()) return;
    ticks_reached_.erase(index);
    random_ticks_done_ += static_cast<double>(tick);
}

// The random recordings are much alike, so their ticks serve as their work.
Progress::Tally Agenda::tally() {
    const double random_ticks = static_cast<double>(options_.ticks) * options_.random_count;
    Progress::Tally tally{random_ticks_done_, random_ticks, random_ticks_done_, random_ticks};
    for (const Item& file : files_) {
        if (!file.recording) continue;
        const auto [known, is_new] =
            workloads_.try_emplace(file.index, *file.recording, pacing_for(options_.step));
        tally.all_work += known->second.total();
        tally.all_ticks += static_cast<double>(file.recording->end);
    }
    for (const auto& [index, tick] : ticks_reached_) {
        const auto workload = workloads_.find(index);
        const auto ticks = static_cast<double>(tick);
        tally.work_done += workload == workloads_.end() ? ticks : workload->second.until(tick);
        tally.ticks_done += ticks;
    }
    return tally;
}

}  // namespace menagerie::native
