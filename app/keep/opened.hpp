// Whatever a player opens, drops or pastes: a recording to watch, or an Eva to take in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/keep/stored_text.hpp"
#include "app/recording/recording.hpp"

namespace menagerie::app::keep {

// Exactly one of the two.
struct Opened {
    std::optional<host::Recording> recording;
    std::optional<StoredPet> pet;
};

// Tells the kind from the content: a recording, a pet code, the bytes of a save, or a stored pet.
host::Result<Opened> parse_opened(std::string bytes);

// A code from a field of one line, so an error names no line.
host::Result<StoredPet> parse_typed_code(std::string_view line);

// A name that every file system takes, made from a player's words: "Zoë <3" gives "Zoë-3".
std::string file_stem(std::string_view words);

}  // namespace menagerie::app::keep
