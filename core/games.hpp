// The one list of our games. Another program has a list of its own: see listed.hpp.
#pragma once

#include "core/dragon/game.hpp"
#include "core/pet/game.hpp"
#include "core/pirate/game.hpp"

namespace menagerie {

// A game's number, as its description gives it. Other programs' games have other numbers.
MENAGERIE_ENUM(GameId, Pet, Dragon, Pirate);

#define MENAGERIE_OUR_GAMES(GAME) GAME(pet) GAME(dragon) GAME(pirate)

template <class Unused, class... Worlds>
using GameListAfter = GameList<Worlds...>;

#define MENAGERIE_WORLD_OF(name) , name::World
using OurGames = GameListAfter<void MENAGERIE_OUR_GAMES(MENAGERIE_WORLD_OF)>;
#undef MENAGERIE_WORLD_OF

}  // namespace menagerie

#ifdef MENAGERIE_GAME_LIST
#include MENAGERIE_GAME_LIST
#else
namespace menagerie {
using ListedGames = OurGames;
}
#endif
