// The two texts that browser and desktop store: Eva with her history and the time, and the
// settings with the best scores. Each ends in a checksum. docs/saves.md describes them.
#pragma once

#include <string>
#include <string_view>

#include "app/keep/absence.hpp"
#include "app/keep/history.hpp"
#include "app/profile.hpp"
#include "app/recording/pet_code.hpp"

namespace menagerie::app::keep {

inline constexpr std::string_view kPetHeading = "menagerie-pet";
inline constexpr std::string_view kSettingsHeading = "menagerie-settings";
// Three times the longest that is written.
inline constexpr size_t kMaxStoredBytes = 60'000;

struct StoredPet {
    host::Save save{};
    uint64_t saved_ms = 0;  // the wall clock at which the world was as it is here
    bool paused = false;
    History history{};
    std::optional<Absence> absence{};  // that the player has not read of yet
    uint64_t set_back_ms = 0;  // how far the clock last went back, until it comes forward again
};

struct Preferences {
    Settings settings;
    BestScores best;
    int hints_seen = 0;

    bool operator==(const Preferences&) const = default;
};

std::string to_text(const StoredPet& pet);
std::string to_text(const Preferences& preferences);
host::Result<StoredPet> parse_pet(std::string_view bytes);
host::Result<Preferences> parse_preferences(std::string_view bytes);

// The CRC-32 of the first kMaxStoredBytes, as eight hexadecimal digits.
std::string checksum_of(std::string_view text);
// `body` and then its `check` line.
std::string sealed(const std::string& body);

}  // namespace menagerie::app::keep
