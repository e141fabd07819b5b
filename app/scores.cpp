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

bool is_fairly_played(const Session& session) {
    return session.watched() == nullptr && !session.is_driven() && !session.marks.was_rewound &&
           !was_edited(session.recording());
}

void enter_score(BestScores& best, Session& session) {
    const auto note_scores = front_end_of(session.game()).note_scores;
    if (note_scores == nullptr) return;
    BestScores earned = best;
    note_scores(session.world(), earned);
    const BestScores better = best_of(std::move(earned), best);
    if (better == best || !is_fairly_played(session)) return;
    best = better;
    session.marks.set_a_best = true;
}

}  // namespace menagerie::app
