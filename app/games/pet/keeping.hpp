// What Eva adds to being a kept game.
#pragma once

#include "app/kept/keeping.hpp"
#include "core/pet/game.hpp"
#include "core/save.hpp"

namespace menagerie::app {

// Living on for a daily Eva, and waiting for a lively one (E23).
inline TimeAway default_time_away(pet::Pace pace) {
    pet::World eva{};
    eva.pace = pace;
    return pet::lives_on(eva) ? TimeAway::LivesOn : TimeAway::Waits;
}

const Keeping& eva_keeping();

}  // namespace menagerie::app
