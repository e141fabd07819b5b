#include "app/scores.hpp"

#include <algorithm>

namespace menagerie::app {
namespace {

bool was_edited(const host::Recording& recording) {
    return recording.save ||
           std::any_of(recording.lines.begin(), recording.lines.end(),
                       [](const host::Line& line) { return line.verb == host::Verb::Set; });
}

BestScores with_score_of(const AnyWorld& world, BestScores best) {
    if (world.game == GameId::Dragon) {
        best.dragon_score = std::max<int>(best.dragon_score, world.dragon.score);
    } else if (world.game == GameId::Pirate && world.pirate.game == pirate::GameState::Won) {
        if (best.pirate_win_seconds == 0 || world.pirate.seconds < best.pirate_win_seconds) {
            best.pirate_win_seconds = world.pirate.seconds;
        }
    } else if (world.game == GameId::Pirate && best.pirate_win_seconds == 0) {
        best.pirate_kills = std::max<int>(best.pirate_kills, world.pirate.kills);
    }
    return best;
}

}  // namespace

void enter_score(BestScores& best, Session& session) {
    if (session.watched() != nullptr || session.marks.was_rewound) return;
    const BestScores better = with_score_of(session.world(), best);
    if (better == best || was_edited(session.recording())) return;
    best = better;
    session.marks.set_a_best = true;
}

}  // namespace menagerie::app
