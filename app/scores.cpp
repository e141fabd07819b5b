#include "app/scores.hpp"

#include "app/catalog/catalog.hpp"
#include "app/challenge/challenge.hpp"
#include "app/front_end.hpp"
#include "app/session.hpp"

namespace menagerie::app {

std::span<const Record> records() {
    static const std::vector<Record> kAll = [] {
        std::vector<Record> all;
        for (const GameId game : host::games()) {
            const std::vector<Record>& own = front_end_of(game).records;
            all.insert(all.end(), own.begin(), own.end());
        }
        for (const GameId game : host::games()) {
            for (const Mode& mode : std::span(front_end_of(game).modes).subspan(1))
                all.insert(all.end(), mode.records.begin(), mode.records.end());
        }
        return all;
    }();
    return kAll;
}

std::string_view unfairness_of(const Session& session) {
    if (session.watched() != nullptr) return "is a replay";
    if (session.is_driven() || session.marks.was_driven) return "was played by a bot";
    if (host::was_edited(session.recording())) return "was edited";
    return session.marks.was_rewound ? "was rewound" : "";
}

void enter_score(BestScores& best, Session& session) {
    const auto note_scores = mode_of(session.game(), rules_of(session.world())).note_scores;
    if (note_scores == nullptr) return;
    BestScores earned = best;
    note_scores(session.world(), earned);
    const BestScores better = best_of(std::move(earned), best);
    if (better == best || !is_fairly_played(session)) return;
    best = better;
    session.marks.set_a_best = true;
}

}  // namespace menagerie::app
