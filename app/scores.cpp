#include "app/scores.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
#include "app/front_end.hpp"
#include "app/session.hpp"

namespace menagerie::app {
namespace {

bool was_edited(const host::Recording& recording) {
    return recording.save ||
           std::any_of(recording.lines.begin(), recording.lines.end(),
                       [](const host::Line& line) { return line.verb == host::Verb::Set; });
}

size_t place_of(std::string_view key) {
    const auto all = records();
    return std::find_if(all.begin(), all.end(), [&](const Record& one) { return one.key == key; }) -
           all.begin();
}

}  // namespace

std::span<const Record> records() {
    static const std::vector<Record> kAll = [] {
        std::vector<Record> all;
        for (const GameId game : host::games()) {
            const std::vector<Record>& own = front_end_of(game).records;
            all.insert(all.end(), own.begin(), own.end());
        }
        return all;
    }();
    return kAll;
}

BestScores::BestScores(std::initializer_list<int> first) : values(first) {
    values.resize(records().size());
}

int& BestScores::operator[](std::string_view key) { return values.at(place_of(key)); }
int BestScores::operator[](std::string_view key) const { return values.at(place_of(key)); }

BestScores best_of(BestScores one, const BestScores& other) {
    for (size_t place = 0; place < records().size(); ++place) {
        const auto [low, high] = std::minmax({one.values[place], other.values[place]});
        one.values[place] = records()[place].lower_is_better && low != 0 ? low : high;
    }
    return one;
}

void enter_score(BestScores& best, Session& session) {
    const auto note_scores = front_end_of(session.game()).note_scores;
    if (note_scores == nullptr || session.watched() != nullptr || session.marks.was_rewound) return;
    BestScores earned = best;
    note_scores(session.world(), earned);
    const BestScores better = best_of(std::move(earned), best);
    if (better == best || was_edited(session.recording())) return;
    best = better;
    session.marks.set_a_best = true;
}

}  // namespace menagerie::app
