// The recordings that `compare` is to play, in order: its files, and then the random ones.
#pragma once

#include <map>

#include "app/aiming/series.hpp"
#include "native/cli/progress.hpp"
#include "native/cli/report.hpp"
#include "native/targets/workload.hpp"

namespace menagerie::native {

// For threads: next() needs one lock, and note_progress() and tally() share another.
class Agenda {
  public:
    struct Item {
        size_t index;
        Case outline;
        std::shared_ptr<const host::Recording> recording;  // unless the outline says why not
    };

    // Reads all the files.
    explicit Agenda(const CompareOptions& options);
    // Before the first next().
    void limit_random_games(const std::vector<GameId>& games);
    void limit_random_rules(GameId game, uint8_t newest) {
        series_.value().limit_rules(game, newest);
    }

    size_t file_count() const { return files_.size(); }
    size_t size() const { return files_.size() + options_.random_count; }
    std::optional<Item> next();

    void note_progress(size_t index, uint64_t tick, bool is_done);
    Progress::Tally tally();

  private:
    void add_file(const std::string& file);

    const CompareOptions& options_;
    std::vector<Item> files_;
    std::optional<host::Series> series_;
    size_t next_ = 0;

    std::map<size_t, uint64_t> ticks_reached_;  // by each file, and the random ones under way
    double random_ticks_done_ = 0;
    std::map<size_t, Workload> workloads_;
};

}  // namespace menagerie::native
