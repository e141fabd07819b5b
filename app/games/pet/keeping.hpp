// What Eva adds to being a kept game.
#pragma once

#include "app/kept/keeping.hpp"
#include "core/save.hpp"

namespace menagerie::app {

// Living on for a daily Eva, and waiting for a lively one (E23).
constexpr TimeAway default_time_away(pet::Pace pace) {
    return pace == pet::Pace::Daily ? TimeAway::LivesOn : TimeAway::Waits;
}

const Keeping& eva_keeping();

}  // namespace menagerie::app
