#include "app/front_end.hpp"

namespace menagerie::app {
namespace {

constexpr Record kScore{"dragon_score"};

void note_scores(const AnyWorld& world, BestScores& best) { best[kScore.key] = world.dragon.score; }

}  // namespace

FrontEnd dragon_front_end() {
    return {.game = GameId::Dragon, .records = {kScore}, .note_scores = note_scores};
}

}  // namespace menagerie::app
