// menagerie compare: shares recordings out among the cores, each with its own targets, and reports
// on them in order.
#include <algorithm>
#include <atomic>
#include <future>
#include <iostream>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include "app/catalog/catalog.hpp"
#include "app/catalog/program.hpp"
#include "app/text/text_file.hpp"
#include "app/text/word_list.hpp"
#include "native/cli/agenda.hpp"
#include "native/cli/finding.hpp"
#include "native/cli/json_report.hpp"
#include "native/cli/junit_report.hpp"
#include "native/targets/files.hpp"

namespace menagerie::native {
namespace {

// One fault can fail thousands of random recordings, so they stop after this many failures. Files
// are all played, however many fail.
constexpr size_t kMostRandomFailures = 10;

std::string target_name(TargetId target) { return host::lower_case(host::name_of(target)); }

Lineup lineup_for(const CompareOptions& options) {
    std::vector<Lineup::Member> members;
    for (const TargetId target : options.targets) {
        const auto start = [&options, target](ChildErrors errors) {
            return connect(target, options.chip, errors);
        };
        members.push_back(
            {target_name(target), start, target != TargetId::Avr || options.chip.port.empty()});
        if (!has_second_image(target, options.chip)) continue;
        members.back().connect_second = [&options, target](ChildErrors errors) {
            return connect(target, errors, options.chip.board, ImageId::Second);
        };
    }
    return Lineup(std::move(members));
}

class Sweep {
  public:
    explicit Sweep(CompareOptions options)
        : options_(std::move(options)), agenda_(options_), report_{options_, {}} {
        for (const TargetId target : options_.targets)
            report_.targets.push_back(target_name(target));
    }

    const Report& run() {
        const size_t cores = options_.chip.port.empty() ? std::thread::hardware_concurrency() : 1;
        std::vector<std::future<void>> workers(std::clamp<size_t>(cores, 1, agenda_.size()));
        Lineup targets = lineup_for(options_);
        if (options_.random_count != 0) keep_to_games_of_chip(targets);
        for (auto& worker : workers) {
            worker = std::async(std::launch::async, &Sweep::work, this,
                                std::exchange(targets, lineup_for(options_)));
        }
        for (auto& worker : workers) worker.wait();
        progress_.erase();
        for (auto& worker : workers) worker.get();  // throws what the worker threw
        return report_;
    }

  private:
    struct Played {
        Case outcome;
        host::Coverage coverage{};
    };

    // An image may leave games out, or their later rules. A file that needs them is still refused,
    // and so are random recordings if it has none of the games that were asked for.
    void keep_to_games_of_chip(Lineup& targets) try {
        if (options_.targets.back() != TargetId::Avr) return;
        const LinkClient& chip = targets.ready(targets.size() - 1);
        const LinkClient* second = targets.second(targets.size() - 1);
        const auto newest_on_chip = [&](GameId game) -> uint8_t {
            if (second != nullptr && second->has(game)) return second->newest_rules_of(game);
            return chip.has(game) ? chip.newest_rules_of(game) : 0;
        };
        std::vector<GameId> held;
        std::vector<std::string> lacking;
        for (const GameId game : options_.games) {
            if (newest_on_chip(game) != 0) held.push_back(game);
            if (newest_on_chip(game) == 0) lacking.push_back(host::catalog(game).name);
        }
        if (held.empty()) return;
        agenda_.limit_random_games(held);
        for (const GameId game : held) {
            const uint8_t rules = newest_on_chip(game);
            agenda_.limit_random_rules(game, rules);
            if (rules == newest_rules(game)) continue;
            lacking.push_back("version " + std::to_string(rules + 1) + " of " +
                              host::catalog(game).name);
        }
        if (lacking.empty()) return;
        std::cerr << host::program().name << ": the image on " << chip.name() << " leaves out "
                  << host::word_list(lacking, "and") << ", so the random recordings do too\n";
        if (agenda_.file_count() == 0) options_.games = held;  // whose rows --coverage counts
    } catch (const Unavailable& error) {
        why_absent_ = error.what();
    }

    void work(Lineup targets) try {
        while (const std::optional<Agenda::Item> item = take()) {
            Played played{item->outline};
            if (item->recording) play(targets, *item, played);
            const std::lock_guard lock(mutex_);
            agenda_.note_progress(item->index, item->recording ? item->recording->end : 0, true);
            waiting_.emplace(item->index, std::move(played));
            report_in_order();
        }
    } catch (...) {
        has_ended_ = true;
        throw;
    }

    std::optional<Agenda::Item> take() {
        const std::lock_guard lock(agenda_mutex_);
        return has_ended_ ? std::nullopt : agenda_.next();
    }

    void play(Lineup& targets, const Agenda::Item& item, Played& played) {
        const auto began = std::chrono::steady_clock::now();
        Case& outcome = played.outcome;
        try {
            connect_all(targets);
            compare(targets, item, played);
        } catch (const Unavailable& error) {
            outcome.result = Result::Unavailable;
            outcome.why = host::printable(error.what());
            for (size_t index = 0; index < targets.size(); ++index) targets.drop(index);
        }
        if (outcome.result != Result::Passed) targets.restart(ChildErrors::Shown);
        outcome.seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    }

    // A target that cannot be started is not tried again for every recording.
    void connect_all(Lineup& targets) {
        if (const std::lock_guard lock(mutex_); !why_absent_.empty())
            throw Unavailable(why_absent_);
        try {
            for (size_t index = 0; index < targets.size(); ++index) targets.ready(index);
        } catch (const Unavailable& error) {
            const std::lock_guard lock(mutex_);
            why_absent_ = error.what();
            throw;
        }
    }

    void compare(Lineup& targets, const Agenda::Item& item, Played& played) {
        const host::Recording& recording = *item.recording;
        const Comparison comparison{targets, pacing_for(options_.step), options_.every};
        Verdict verdict = comparison.run(recording, [&](uint64_t tick) {
            const std::lock_guard lock(mutex_);
            agenda_.note_progress(item.index, tick, false);
            progress_.update();
        });
        Case& outcome = played.outcome;
        played.coverage = std::move(verdict.coverage);
        outcome.misses = std::move(verdict.misses);
        outcome.expectations = recording.expectations.size();
        outcome.ticks = verdict.difference ? verdict.difference->agreed_tick : recording.end;
        if (!outcome.misses.empty() || verdict.difference) outcome.result = Result::Failed;
        if (!verdict.difference) return;
        if (verdict.difference->stopped_side() != nullptr) outcome.result = Result::Unavailable;
        outcome.finding =
            investigate(options_, comparison, outcome.name, recording, *verdict.difference);
    }

    // Reports in the agenda's order, so that neither the report nor the names of its files depend
    // on which thread was quicker.
    void report_in_order() {
        while (!has_ended_) {
            auto next = waiting_.extract(report_.cases.size());
            if (!next) return;
            report_.coverage.add(next.mapped().coverage);
            Case& one = report_.cases.emplace_back(std::move(next.mapped().outcome));
            if (one.result == Result::Passed || one.result == Result::Skipped) continue;
            if (one.finding) write_down(*one.finding);
            tell_of(one);
            const bool is_random = next.key() >= agenda_.file_count();
            if (is_random && ++random_failures_ == kMostRandomFailures) give_up();
        }
    }

    void write_down(Finding& finding) const {
        const std::filesystem::path file = unused_name(options_.out / "difference.rec");
        if (std::ofstream(file, std::ios::binary) << finding.text << std::flush)
            finding.file = file.string();
    }

    // What was said of an earlier recording is not said again at length.
    void tell_of(const Case& one) {
        progress_.erase();
        const std::string& program = host::program().name;
        if (one.finding && one.result == Result::Unavailable)
            std::cerr << program << ": " << headline_of(one.finding->difference) << '\n';
        if (!one.why.empty() && told_.insert(one.why).second)
            std::cerr << program << ": " << one.why << '\n';
        if (options_.json || !one.game || (!one.finding && one.misses.empty())) return;
        const bool is_new =
            one.finding && told_.insert(culprit_text(*one.game, one.finding->culprit)).second;
        std::cout << case_text(one, is_new) << std::flush;
        check_output();
    }

    void give_up() {
        has_ended_ = true;
        const size_t first = report_.cases.size() - agenda_.file_count() + 1;
        if (first > options_.random_count) return;
        const std::string name = "random recordings " + std::to_string(first) + " to " +
                                 std::to_string(options_.random_count);
        const std::string why = name + " were not played, since " +
                                std::to_string(kMostRandomFailures) + " before them did not pass";
        report_.cases.push_back({name, Result::Skipped, why});
        report_.unplayed = options_.random_count - first + 1;
        if (why_absent_.empty()) std::cerr << host::program().name << ": " << why << '\n';
    }

    CompareOptions options_;
    std::atomic<bool> has_ended_ = false;
    std::mutex agenda_mutex_;  // guards Agenda::next(), which takes long
    std::mutex mutex_;         // guards all else below
    Agenda agenda_;
    Progress progress_{[this] { return agenda_.tally(); }};
    std::map<size_t, Played> waiting_;
    Report report_;
    std::set<std::string> told_;
    std::string why_absent_;
    size_t random_failures_ = 0;
};

}  // namespace

int compare_command(const CompareOptions& options) {
    if (options.files.empty() && options.random_count == 0) {
        throw BadInput("compare needs recordings, or --random N --seed S");
    }
    std::error_code error;
    if (!options.out.empty()) std::filesystem::create_directories(options.out, error);
    if (error)
        throw BadInput("cannot make the folder " + shown_name(options.out.string()) + ": " +
                       error.message());
    std::optional<JunitFile> junit;
    if (!options.junit.empty()) junit.emplace(options.junit);

    Sweep sweep(options);
    const Report& report = sweep.run();
    if (junit) junit->write(report);
    if (options.json) {
        std::cout << report_json(report) << '\n';
    } else if (report.count(Result::Passed) + report.count(Result::Failed) != 0) {
        std::cout << summary_text(report);
    }
    return report.status();
}

}  // namespace menagerie::native
