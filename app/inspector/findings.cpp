#include "app/inspector/findings.hpp"

#include <algorithm>

#include "app/catalog/words.hpp"
#include "app/recording/expectations.hpp"

namespace menagerie::app::inspector {
namespace {

using host::Expectation;
using host::Recording;
using Kind = Finding::Kind;
using Misses = std::span<const host::Timeline::Miss>;

bool says_how_it_ends(const Recording& recording) {
    const Expectation& last = recording.expectations.back();
    return !last.field && last.relation == host::Relation::Equal && last.tick == recording.end;
}

std::string heading(const Expectation& expectation, const char* verb) {
    return "Line " + std::to_string(expectation.line) + verb + " at tick " +
           std::to_string(expectation.tick) + ": ";
}

std::string contrast(const Recording& recording, host::Timeline::Miss miss) {
    Expectation found = recording.expectations[miss.index];
    const std::string expected = host::expectation_text(recording.game(), found);
    found.value = miss.actual;
    return "expected " + expected + ", but it is " + host::expected_text(recording.game(), found) +
           '.';
}

// One that fails at this very tick, or else the first that failed before it.
std::optional<Finding> failure_at(const Recording& recording, Misses misses, uint64_t tick) {
    const auto tick_of = [&](const auto& miss) { return recording.expectations[miss.index].tick; };
    if (misses.empty() || tick_of(misses.front()) > tick) return std::nullopt;
    auto shown = std::partition_point(misses.begin(), misses.end(),
                                      [&](const auto& miss) { return tick_of(miss) < tick; });
    if (shown == misses.end() || tick_of(*shown) != tick) shown = misses.begin();
    return Finding{Kind::Fails, heading(recording.expectations[shown->index], " fails") +
                                    contrast(recording, *shown)};
}

// The last about a field at this very tick, or else the next, or else the last of all.
std::optional<Finding> claim_at(const Recording& recording, uint64_t tick) {
    const Expectation* shown = nullptr;
    for (const Expectation& one : recording.expectations) {
        if (shown != nullptr && shown->tick >= tick && one.tick > tick) break;
        if (one.field) shown = &one;
    }
    if (shown == nullptr) return std::nullopt;
    const bool is_ahead = shown->tick > tick;
    return Finding{is_ahead ? Kind::Open : Kind::Holds,
                   heading(*shown, is_ahead ? " is checked" : " holds") +
                       host::expectation_text(recording.game(), *shown) + '.'};
}

}  // namespace

std::vector<Finding> findings_at(const host::Timeline& timeline, uint64_t tick) {
    const Recording& recording = timeline.recording();
    if (recording.expectations.empty()) return {};
    if (timeline.ticks_read() < tick) {
        if (tick != recording.end) return {};
        return {{Kind::Open, "Checking how it ends…"}};
    }
    const bool has_ending = says_how_it_ends(recording);
    const Misses all = timeline.misses();
    const bool ends_otherwise =
        has_ending && !all.empty() && all.back().index + 1 == recording.expectations.size();

    std::vector<Finding> findings;
    auto first = failure_at(recording, all.first(all.size() - (ends_otherwise ? 1 : 0)), tick);
    if (first && all.size() > 1)
        first->words += " In all, " + std::to_string(all.size()) + " lines fail.";
    if (!first) first = claim_at(recording, tick);
    if (first) findings.push_back(std::move(*first));
    if (!has_ending || tick != recording.end) return findings;
    findings.push_back(
        ends_otherwise
            ? Finding{Kind::Fails, "It does not end as it did when it was saved. Line " +
                                       std::to_string(recording.expectations.back().line) + ' ' +
                                       contrast(recording, all.back())}
            : Finding{Kind::Holds, "It ends as it did when it was saved."});
    return findings;
}

std::string transitions_text(const std::deque<host::Timeline::Entry>& log, uint64_t tick,
                             uint8_t machine) {
    constexpr int kMostTold = 2;
    std::string words;
    int count = 0;
    for (const bool is_own : {true, false}) {
        for (const auto& [when, event, world] : log) {
            if (when != tick || !is_row(event) || (event.source == machine) != is_own) continue;
            if (++count <= kMostTold)
                words += ' ' + host::describe(world.game, event, &world) + '.';
        }
    }
    if (count > kMostTold) words += " The Log has " + std::to_string(count - kMostTold) + " more.";
    return count == 0 ? "No transition in this tick." : words.substr(1);
}

std::optional<uint8_t> machine_of_field(const AnyWorld& world, uint8_t field) {
    const Field& described = host::catalog(world.game).fields[field];
    const std::string_view name = described.name;
    std::optional<uint8_t> found;
    for (const host::MachineInfo& machine : host::machines_of(world)) {
        // The owner of a machine's state is its parent.
        if (machine.field == field || name.starts_with(machine.name + '.')) return machine.id;
        if (machine.id == described.owner || (!found && name.starts_with(machine.name + '_')))
            found = machine.id;
    }
    return found;
}

}  // namespace menagerie::app::inspector
