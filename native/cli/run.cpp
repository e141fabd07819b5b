// menagerie run: plays a recording on one target, checks its expectations, and prints its trace and
// its last world.
#include <iomanip>
#include <iostream>

#include "app/catalog/program.hpp"
#include "app/catalog/words.hpp"
#include "app/text/time_words.hpp"
#include "native/cli/commands.hpp"
#include "native/cli/json_report.hpp"
#include "native/cli/progress.hpp"
#include "native/targets/examiner.hpp"
#include "native/targets/workload.hpp"

namespace menagerie::native {
namespace {

void print_world(uint64_t tick, const AnyWorld& world) {
    std::cout << "tick " << tick << ", fingerprint " << host::fingerprint_text(world) << '\n';
    const auto fields = host::catalog(world.game).fields;
    for (size_t index = 0; index < fields.size(); ++index) {
        if (!host::is_listed(fields[index], world)) continue;
        const uint32_t value = host::value_of(world, static_cast<uint8_t>(index));
        std::cout << "  " << std::left << std::setw(24) << fields[index].name
                  << host::show_value(fields[index], value) << '\n';
    }
}

class Run {
  public:
    Run(const RunOptions& options, const host::Recording& recording)
        : options_(options), recording_(recording), narrator_(recording), examiner_(recording) {}

    int play() {
        LinkClient target = connect_for(recording_, options_.target, options_.chip);
        RemoteReplay replay(target, recording_, {pacing_for(options_.step)});
        const auto note_progress = [&](uint64_t tick) {
            tick_ = tick;
            progress_.update();
        };
        const RemoteReplay::Observer observer{[&](TimedEvent timed) { hear(timed); },
                                              note_progress};
        Look look;
        while (!look.is_last) {
            look = replay.play_to_next_look(observer);
            if (std::optional<Miss> miss = examiner_.examine(look)) note(std::move(*miss));
        }
        progress_.erase();
        const std::optional<AnyWorld> world = world_from(look.world);
        if (!world) target.fail("ended with a field out of range; `compare` names it");
        report(*world);
        return misses_.empty() ? kSuccess : kCheckFailed;
    }

  private:
    void hear(TimedEvent timed) {
        examiner_.hear(timed);
        if (!options_.trace || !host::is_traced(timed.event)) return;
        print(options_.json ? narrator_.json_for(timed)
                            : trace_line(timed.tick, narrator_.words_for(timed)));
    }

    void note(Miss miss) {
        if (options_.json) print(miss_json(miss));
        misses_.push_back(std::move(miss));
    }

    void print(const std::string& line) {
        progress_.erase();
        std::cout << line << '\n';
        check_output();
    }

    // What failed comes last, where a person looks first.
    void report(const AnyWorld& world) const {
        const size_t count = recording_.expectations.size();
        if (options_.json) {
            std::cout << host::world_json(recording_.end, world) << '\n';
        } else {
            print_world(recording_.end, world);
            if (count != 0 && misses_.empty())
                std::cout << host::counted(count, "expectation") << " met\n";
        }
        for (const Miss& miss : misses_) {
            std::cerr << host::program().name << ": " << shown_name(options_.file) << ": "
                      << miss_text(miss);
        }
    }

    Progress::Tally tally() {
        if (!workload_) workload_.emplace(recording_, pacing_for(options_.step));
        return {workload_->until(tick_), workload_->total(), static_cast<double>(tick_),
                static_cast<double>(recording_.end)};
    }

    const RunOptions& options_;
    const host::Recording& recording_;
    Narrator narrator_;
    Examiner examiner_;
    std::vector<Miss> misses_;
    uint64_t tick_ = 0;
    std::optional<Workload> workload_;
    Progress progress_{[this] { return tally(); }};
};

}  // namespace

int run_command(const RunOptions& options) {
    const host::Result<host::Recording> recording = read_recording(options.file, options.step);
    if (!recording) throw BadInput(recording.error());
    return Run(options, *recording).play();
}

}  // namespace menagerie::native
