// Best scores. A score is entered as it is made, so no way of leaving a game can drop it.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace menagerie::app {

class Session;

// One kind of best score.
struct Record {
    std::string_view key;  // in the stored settings, so it never changes
    bool lower_is_better = false;
};

// Those of every front end in the order of the games, and then those of their later modes.
std::span<const Record> records();

struct BestScores {
    // The first values of records(), in their order.
    BestScores(std::initializer_list<int> first = {});

    // The key must be one of records().
    int& operator[](std::string_view key);
    int operator[](std::string_view key) const;
    bool operator==(const BestScores&) const = default;

    std::vector<int> values;  // one for each of records(); 0 means none yet
};

// The better of the two in each record.
BestScores best_of(BestScores one, const BestScores& other);

// Why a game earns nothing, as in "was rewound". Empty unless it is being watched, or was played by
// a bot, rewound or edited.
std::string_view unfairness_of(const Session& session);
inline bool is_fairly_played(const Session& session) { return unfairness_of(session).empty(); }
// Does nothing for a game that is not fairly played.
void enter_score(BestScores& best, Session& session);

}  // namespace menagerie::app
