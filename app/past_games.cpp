#include "app/past_games.hpp"

#include <algorithm>

namespace menagerie::app {
namespace {

bool carries_on(const host::Recording& later, const host::Recording& earlier) {
    return later.end >= earlier.end &&
           fingerprint(first_world(later)) == fingerprint(first_world(earlier)) &&
           cut_at(later, earlier.end).lines == earlier.lines;
}

}  // namespace

void PastGames::add(PastGame game) {
    if (game.recording.end == 0) return;
    std::erase_if(games_, [&](const PastGame& old) {
        return old.was_cut == game.was_cut && carries_on(game.recording, old.recording);
    });
    if (games_.size() == kMost) {
        games_.erase(std::min_element(games_.begin(), games_.end(), [](auto& one, auto& other) {
            return one.recording.end < other.recording.end;
        }));
    }
    has_news_of_cut_ |= game.was_cut;
    games_.push_front(std::move(game));
}

}  // namespace menagerie::app
