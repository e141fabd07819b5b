// The recordings that stay on offer in this visit, after their games have left the screen.
#pragma once

#include <deque>
#include <utility>

#include "app/session.hpp"

namespace menagerie::app {

struct PastGame {
    host::Recording recording;
    bool was_cut = false;  // the player took over in the middle of it; otherwise they left it
    std::optional<uint32_t> last_fingerprint{};  // if the game was seen to reach its end
};

class PastGames {
  public:
    // When there are more, the shortest of the older ones goes.
    static constexpr size_t kMost = 12;

    // It takes the place of any game that it carries on from.
    void add(PastGame game);
    void add(const Session& session, bool was_cut = false) {
        add({session.whole(), was_cut, session.last_fingerprint()});
    }
    // The newest first.
    const std::deque<PastGame>& all() const { return games_; }
    // Whether a game was cut since the last call.
    bool take_news_of_cut() { return std::exchange(has_news_of_cut_, false); }

    // The recording that was opened last.
    std::optional<host::Recording> watched;

  private:
    std::deque<PastGame> games_;
    bool has_news_of_cut_ = false;
};

}  // namespace menagerie::app
