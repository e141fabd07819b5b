// menagerie compare: shares recordings out among the cores, each with its own three targets.
#include <algorithm>
#include <fstream>
#include <future>
#include <iostream>
#include <mutex>
#include <thread>

#include "app/catalog/program.hpp"
#include "app/recording/random_recording.hpp"
#include "native/cli/commands.hpp"
#include "native/cli/progress.hpp"
#include "native/targets/comparison.hpp"
#include "native/targets/files.hpp"

namespace menagerie::native {
namespace {

class Sweep {
  public:
    explicit Sweep(const CompareOptions& options)
        : options_(options), files_(read_files(options)), progress_(total_ticks()) {}

    int run() {
        const size_t cores = options_.port.empty() ? std::thread::hardware_concurrency() : 1;
        std::vector<std::future<void>> workers(std::clamp<size_t>(cores, 1, count()));
        for (auto& worker : workers) worker = std::async(std::launch::async, [&] { work(); });
        for (auto& worker : workers) worker.wait();
        progress_.erase();
        if (first_) return report_difference();
        for (auto& worker : workers) worker.get();  // throws what the worker threw
        report_agreement();
        return kSuccess;
    }

  private:
    struct Finding {
        size_t index;
        Difference difference;
    };

    static std::vector<host::Recording> read_files(const CompareOptions& options) {
        std::vector<host::Recording> files;
        files.reserve(options.files.size());
        for (const std::string& file : options.files) {
            files.push_back(read_recording(file, options.step));
        }
        return files;
    }

    size_t count() const { return files_.size() + options_.random_count; }

    double total_ticks() const {
        double total = static_cast<double>(options_.ticks) * options_.random_count;
        for (const host::Recording& file : files_) total += static_cast<double>(file.end);
        return total;
    }

    host::Recording recording(size_t index) const {
        if (index < files_.size()) return files_[index];
        const auto nth = static_cast<uint32_t>(index - files_.size());
        return host::random_recording(options_.seed, nth, options_.ticks);
    }

    // Recordings are handed out in order and none is abandoned, so the difference that is reported
    // does not depend on which core was quicker.
    std::optional<size_t> take() {
        const std::lock_guard lock(mutex_);
        return first_ || failed_ || next_ == count() ? std::nullopt : std::optional(next_++);
    }

    void work() try {
        LinkClient targets[] = {connect(TargetId::Native), connect(TargetId::Wasm),
                                connect(TargetId::Avr, options_.port)};
        Comparison comparison{pacing_for(options_.step), options_.every, {}, {}};
        comparison.on_progress = [&](uint64_t ticks) {
            const std::lock_guard lock(mutex_);
            ticks_ += ticks;
            progress_.show(static_cast<double>(ticks_));
        };
        while (const auto index = take()) {
            const auto difference = comparison.run(targets, recording(*index));
            const std::lock_guard lock(mutex_);
            if (difference && (!first_ || *index < first_->index)) first_ = {*index, *difference};
            coverage_.add(comparison.coverage);
        }
    } catch (...) {
        const std::lock_guard lock(mutex_);
        failed_ = true;
        throw;
    }

    int report_difference() const {
        const auto& [index, difference] = *first_;
        const host::Recording whole = recording(index);
        const std::string name =
            index < files_.size() ? options_.files[index]
                                  : "random recording " + std::to_string(index - files_.size() + 1);
        std::cout << name << " (" << host::catalog(whole.game()).name
                  << "): the targets first differ at tick " << difference.tick << '\n';
        for (const std::string& detail : difference.details) std::cout << "  " << detail << '\n';

        // The `set` lines of that very tick may be the cause, so they stay.
        host::Recording cut = host::cut_at(whole, difference.tick + 1);
        cut.end = difference.tick;
        const std::string file = unused_name("difference.rec").string();
        if (std::ofstream(file) << host::to_text(cut) << std::flush) {
            std::cout << "The recording, cut at that tick, is in " << file << '\n';
        } else {
            std::cerr << host::program().name << ": cannot write " << file
                      << ", so here is the cut recording:\n"
                      << host::to_text(cut);
        }
        return kTargetsDiffer;
    }

    void report_agreement() const {
        if (options_.coverage) {
            const auto missing = coverage_.missing();
            for (const std::string& row : missing) std::cout << "never taken: " << row << '\n';
            const size_t rows = host::Coverage::row_count();
            std::cout << "avr took " << rows - missing.size() << " of " << rows << " rows\n";
        }
        std::cout << "native, wasm and " << (options_.port.empty() ? "avr" : "the chip")
                  << " are identical: " << count()
                  << (count() == 1 ? " recording, " : " recordings, ") << ticks_
                  << " ticks compared"
                  << (options_.step ? ", every one stepped\n" : ", quiet ones skipped\n");
    }

    const CompareOptions& options_;
    const std::vector<host::Recording> files_;

    std::mutex mutex_;  // guards all below
    Progress progress_;
    size_t next_ = 0;
    uint64_t ticks_ = 0;
    bool failed_ = false;
    std::optional<Finding> first_;
    host::Coverage coverage_;
};

}  // namespace

int compare_command(const CompareOptions& options) {
    if (options.files.empty() && options.random_count == 0) {
        throw BadInput("compare needs recordings, or --random N --seed S");
    }
    return Sweep(options).run();
}

}  // namespace menagerie::native
