// The listed games' descriptions, as a host looks them up at run time. The chip links none of it.
#pragma once

#include "core/game.hpp"

namespace menagerie {

// There is at least one.
uint8_t listed_game_count();
const GameFacts& listed_game_facts(uint8_t place);

// What the description's members of the same names say of a world.
bool calls_player(const AnyWorld& world);
bool lives_on_by_default(const AnyWorld& world);
uint32_t furthest_deadline_of(const AnyWorld& world);

}  // namespace menagerie
