// What sets each deck of the voyage apart (P13). The classic game is played on the first.
#pragma once

#include "app/arena/view.hpp"

namespace menagerie::app {

struct DeckLook {
    std::string_view name;  // as in "on the gun deck"
    std::string_view title;
    std::string_view news;
    std::string_view background;
    std::string_view hat;  // that its ghosts wear; empty for none
};

const DeckLook& look_of_deck(const pirate::World& world);
// Names a deck of the voyage and its news, for as long as it has only just begun.
void draw_deck_banner(const Stage& stage, const pirate::World& world);

}  // namespace menagerie::app
