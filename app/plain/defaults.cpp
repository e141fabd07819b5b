#include "app/plain/defaults.hpp"

#include <list>

#include "app/plain/screen.hpp"
#include "app/text/time_words.hpp"
#include "core/facts.hpp"

namespace menagerie::app {
namespace {

std::optional<Call> call_of(const AnyWorld& world, const std::string& name) {
    if (!calls_player(world)) return std::nullopt;
    return Call{name + " needs you", "urgent", "It needs you!"};
}

void note_score(const AnyWorld& world, BestScores& best) {
    const Record& record = front_end_of(world.game).records.front();
    if (!record.lower_is_better || outcome_of(world) == Outcome::Won)
        best[record.key] = score_of(world);
}

void keep_best_score(FrontEnd& front_end, const host::Catalog& game) {
    static std::list<std::string> keys;  // a Record only points at its own
    const Record record{keys.emplace_back(game.name + "_best"),
                        game.facts->ranking == ScoreRanking::QuickestWin};
    front_end.records = {record};
    front_end.note_scores = note_score;
    front_end.describe_best = [record](const BestScores& best) -> std::string {
        const int score = best[record.key];
        if (score == 0) return "";
        return record.lower_is_better ? "Best: won in " + host::clock_text(score)
                                      : "Best: " + std::to_string(score);
    };
}

}  // namespace

void fill_in_plainly(FrontEnd& front_end) {
    const host::Catalog& game = host::catalog(front_end.game);
    if (front_end.help.empty()) {
        // Its lines were broken for the chip's screen.
        front_end.help = game.help;
        std::replace(front_end.help.begin(), front_end.help.end(), '\n', ' ');
    }
    if (front_end.draw_controls == nullptr) front_end.draw_controls = draw_plain_controls;
    if (front_end.make_screen == nullptr) front_end.make_screen = make_plain_screen;
    if (front_end.call_of == nullptr) front_end.call_of = call_of;
    if (front_end.records.empty() && game.facts->ranking != ScoreRanking::None)
        keep_best_score(front_end, game);
    if (front_end.modes.empty()) front_end.modes.emplace_back();
    Mode& first = front_end.modes.front();
    first = {first.name, front_end.help, front_end.records, front_end.note_scores,
             front_end.describe_best};
}

}  // namespace menagerie::app
