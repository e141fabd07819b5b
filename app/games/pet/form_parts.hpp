// The rows that the form for a new Eva shares with the dialogs that name her or change her.
#pragma once

#include <string>
#include <string_view>

#include "app/profile.hpp"
#include "core/pet/world.hpp"

namespace menagerie::app {

// The next of the names that the game suggests.
std::string_view name_after(std::string_view name);
// Without spaces around it, and never empty.
std::string usable_name(std::string_view typed);
// Returns whether Enter was pressed in it.
bool draw_name_field(std::string& name);

bool has_bedtime(uint8_t rules, pet::Pace pace);
void draw_bedtime(uint8_t& hour);
void draw_time_away(TimeAway& time_away);

}  // namespace menagerie::app
