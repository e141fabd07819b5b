// The stored text that every program has: the settings, the best scores and the hints seen.
#pragma once

#include <string>
#include <string_view>

#include "app/profile.hpp"
#include "app/text/result.hpp"

namespace menagerie::app {

inline constexpr std::string_view kSettingsHeading = "menagerie-settings";

struct Preferences {
    Settings settings;
    BestScores best;
    int hints_seen = 0;

    bool operator==(const Preferences&) const = default;
};

std::string to_text(const Preferences& preferences);
host::Result<Preferences> parse_preferences(std::string_view bytes);

}  // namespace menagerie::app
