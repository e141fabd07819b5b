#include "app/recording/expectations.hpp"

#include <algorithm>

#include "app/catalog/words.hpp"
#include "app/recording/replay.hpp"

namespace menagerie::host {
namespace {

uint32_t actual_value(const Expectation& expectation, const AnyWorld& world) {
    return expectation.field ? value_of(world, *expectation.field) : fingerprint(world);
}

std::string value_text(GameId game, const Expectation& expectation, uint32_t value) {
    return expectation.field ? show_value(catalog(game).fields[*expectation.field], value)
                             : fingerprint_text(value);
}

}  // namespace

const std::vector<std::string>& relation_signs() {
    static const std::vector<std::string> kSigns = {"=", "!=", "<", "<=", ">", ">="};
    return kSigns;
}

bool holds(const Expectation& expectation, const AnyWorld& world) {
    const uint32_t actual = actual_value(expectation, world);
    switch (expectation.relation) {
        case Relation::Equal: return actual == expectation.value;
        case Relation::NotEqual: return actual != expectation.value;
        case Relation::Below: return actual < expectation.value;
        case Relation::AtMost: return actual <= expectation.value;
        case Relation::Above: return actual > expectation.value;
        case Relation::AtLeast: break;
    }
    return actual >= expectation.value;
}

std::string subject_text(GameId game, const Expectation& expectation) {
    return expectation.field ? catalog(game).fields[*expectation.field].name : "fingerprint";
}

std::string expectation_text(GameId game, const Expectation& expectation) {
    return subject_text(game, expectation) + ' ' +
           relation_signs()[static_cast<size_t>(expectation.relation)] + ' ' +
           expected_text(game, expectation);
}

std::string expected_text(GameId game, const Expectation& expectation) {
    return value_text(game, expectation, expectation.value);
}

std::string actual_text(const Expectation& expectation, const AnyWorld& world) {
    return value_text(world.game, expectation, actual_value(expectation, world));
}

void expect_at_end(Recording& recording, std::optional<uint8_t> field, uint32_t value) {
    const auto is_last_set = [&](const Line& line) {
        return line.tick == recording.end && line.verb == Verb::Set;
    };
    const auto sets = std::count_if(recording.lines.begin(), recording.lines.end(), is_last_set);
    recording.expectations.push_back(
        {recording.end, field, Relation::Equal, value, static_cast<uint32_t>(sets)});
}

Recording with_fingerprint(Recording recording, const AnyWorld& last) {
    auto& all = recording.expectations;
    const auto is_fingerprint = [](const Expectation& one) { return !one.field; };
    all.erase(std::remove_if(all.begin(), all.end(), is_fingerprint), all.end());
    expect_at_end(recording, std::nullopt, fingerprint(last));
    return recording;
}

Recording with_fingerprint(Recording recording) {
    const AnyWorld last = last_world(recording);
    return with_fingerprint(std::move(recording), last);
}

std::vector<Unmet> unmet_expectations(const Recording& recording) {
    std::vector<Unmet> unmet;
    Replay replay(recording);
    Sink quiet;
    replay.play_to(recording.end, quiet, Pacing::Skip, [&](const Expectation& expectation) {
        if (!holds(expectation, replay.world())) unmet.push_back({expectation, replay.world()});
    });
    return unmet;
}

}  // namespace menagerie::host
