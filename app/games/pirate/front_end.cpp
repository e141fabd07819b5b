#include "app/front_end.hpp"

namespace menagerie::app {
namespace {

constexpr Record kKills{"pirate_kills"};
constexpr Record kQuickestWin{"pirate_win_seconds", true};

void note_scores(const AnyWorld& world, BestScores& best) {
    if (world.pirate.game == pirate::GameState::Won) {
        best[kQuickestWin.key] = world.pirate.seconds;
    } else if (best[kQuickestWin.key] == 0) {
        best[kKills.key] = world.pirate.kills;
    }
}

}  // namespace

FrontEnd pirate_front_end() {
    return {.game = GameId::Pirate, .records = {kKills, kQuickestWin}, .note_scores = note_scores};
}

}  // namespace menagerie::app
