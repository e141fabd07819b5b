// How the dialogs speak of a pet, whichever game she is of.
#pragma once

#include <string>
#include <string_view>

#include "app/kept/keeping.hpp"
#include "app/recording/pet_code.hpp"

namespace menagerie::app {

// Puts the game's Pronouns into a sentence: "{She} is on the shelf." A player's own words must be
// joined on afterwards, since they may hold braces.
std::string worded(std::string_view sentence, const Pronouns& pronouns = keeping().pronouns);

std::string pet_name(const host::Save& save);
// "Zoë (a happy child)".
std::string introduce(const host::Save& save);
// What the shelf says under her name.
std::string shelf_line_of(const AnyWorld& world);
// A name that every file system takes, made from a player's words: "Zoë <3" gives "Zoë-3".
std::string file_stem(std::string_view words);

}  // namespace menagerie::app
