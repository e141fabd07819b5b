// Best scores. A score is entered as it is made, so no way of leaving a game can drop it.
#pragma once

#include "app/profile.hpp"
#include "app/session.hpp"

namespace menagerie::app {

// Does nothing for a game that is being watched, or was rewound or edited.
void enter_score(BestScores& best, Session& session);

}  // namespace menagerie::app
