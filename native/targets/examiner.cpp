#include "native/targets/examiner.hpp"

#include <algorithm>

#include "app/catalog/words.hpp"
#include "app/recording/expectations.hpp"

namespace menagerie::native {
namespace {

constexpr size_t kShownOfAll = 8;
constexpr size_t kShownOfOwnMachine = 4;

}  // namespace

std::string miss_text(const Miss& miss, const std::string& where) {
    std::string text = "line " + std::to_string(miss.line) + ": at tick " +
                       std::to_string(miss.tick) + ", expected " + miss.subject + ' ' + miss.sign +
                       ' ' + miss.expected + ", but it is " + miss.actual + where + '\n';
    if (miss.transitions.empty()) return text + "  No transition came before it.\n";
    text += "  The transitions that led there:\n";
    for (const Transition& one : miss.transitions)
        text += "  " + trace_line(one.tick, one.words) + '\n';
    return text;
}

Examiner::Examiner(const host::Recording& recording)
    : recording_(&recording), narrator_(recording) {}

void Examiner::hear(TimedEvent timed) {
    if (has_examined_all() || !host::is_traced(timed.event)) return;
    std::deque<Heard>& latest = latest_[timed.event.source];
    latest.push_back({heard_++, timed});
    if (latest.size() > kShownOfAll) latest.pop_front();
}

std::optional<Miss> Examiner::examine(const Look& look) {
    if (look.expectation == nullptr) return std::nullopt;
    const host::Expectation& expectation = *look.expectation;
    const GameId game = recording_->game();
    ++examined_;
    const std::optional<AnyWorld> world = world_from(look.world);
    const bool is_valid = world && world->game == game;
    if (is_valid && host::holds(expectation, *world)) return std::nullopt;
    return Miss{expectation.line,
                expectation.tick,
                host::subject_text(game, expectation),
                host::relation_signs()[static_cast<size_t>(expectation.relation)],
                host::expected_text(game, expectation),
                is_valid ? host::actual_text(expectation, *world) : "part of an impossible world",
                transitions_before(expectation)};
}

std::vector<Transition> Examiner::transitions_before(const host::Expectation& expectation) {
    std::vector<Heard*> all;
    for (auto& [source, latest] : latest_) {
        for (Heard& heard : latest) all.push_back(&heard);
    }
    std::ranges::sort(all, {}, &Heard::order);
    const uint8_t own = expectation.field
                            ? host::machine_of_field(recording_->game(), *expectation.field)
                            : kNoMachine;
    std::vector<Transition> shown;
    for (Heard* heard : all) {
        if (heard->words.empty()) heard->words = narrator_.words_for(heard->timed);
        const std::deque<Heard>& alike = latest_[heard->timed.event.source];
        const bool is_own =
            heard->timed.event.source == own &&
            heard->order >= alike[alike.size() - std::min(alike.size(), kShownOfOwnMachine)].order;
        if (is_own || heard->order + kShownOfAll >= heard_)
            shown.push_back({heard->timed.tick, heard->words});
    }
    return shown;
}

}  // namespace menagerie::native
