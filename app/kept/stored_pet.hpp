// The stored text of the kept game: a pet code, the time, and what is known of her past.
#pragma once

#include <string>
#include <string_view>

#include "app/kept/absence.hpp"
#include "app/kept/chronicle.hpp"
#include "app/recording/pet_code.hpp"

namespace menagerie::app {

inline constexpr std::string_view kPetHeading = "menagerie-pet";

struct StoredPet {
    host::Save save{};
    uint64_t saved_ms = 0;  // the wall clock at which the world was as it is here
    bool paused = false;
    Diary diary{};
    std::optional<Absence> absence{};  // that the player has not read of yet
    uint64_t set_back_ms = 0;  // how far the clock last went back, until it comes forward again
    // The wall clock at her birth, which is also what tells her from any other. 0 if not known.
    uint64_t born_ms = 0;
    uint64_t mother_born_ms = 0;
    bool has_news = false;  // she was migrated, and the player has not read what is new
};

// In seconds of her own.
inline uint64_t age_of(const StoredPet& pet) { return chronicle().seconds_of(pet.save.world); }
// `born_ms`, or else what her age makes of `saved_ms`, or else 0.
uint64_t birth_of(const StoredPet& pet);

std::string to_text(const StoredPet& pet);
// Neither parser migrates her: the world is under the rules that it was saved with.
host::Result<StoredPet> parse_pet(std::string_view bytes);
// A code from a field of one line, so a failure names no line.
host::Result<StoredPet> parse_typed_code(std::string_view line);

}  // namespace menagerie::app
