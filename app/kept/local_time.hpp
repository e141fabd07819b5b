// The player's own time of day and calendar.
#pragma once

#include <optional>
#include <string>

#include "app/platform.hpp"

namespace menagerie::app {

// Seconds from the local midnight before that moment of the wall clock.
std::optional<uint32_t> local_second_of_day(Platform& platform, uint64_t wall_ms);
// "3 Mar 2026".
std::string local_date(Platform& platform, uint64_t wall_ms);

}  // namespace menagerie::app
