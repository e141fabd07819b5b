// Keeping Eva's day in step with the player's (E24).
#pragma once

#include "app/session.hpp"

namespace menagerie::app {

// So that her recording stays short.
inline constexpr uint32_t kMostDriftSeconds = 60;

// Sets her time of day, by recorded lines, if it is further than that from the player's.
void keep_eva_time(Session& session, uint32_t second_of_day);

// For a field of hers that has this name.
void set_eva_field(Session& session, std::string_view name, uint32_t value);
// For an option. It does nothing under rules that lack it.
void set_eva_option(Setup& setup, std::string_view name, uint8_t value);

}  // namespace menagerie::app
