// Whatever a player opens, drops or pastes: a recording to watch, or a pet to take in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/kept/stored_pet.hpp"
#include "app/recording/recording.hpp"

namespace menagerie::app {

// Exactly one of the two.
struct Opened {
    std::optional<host::Recording> recording;
    std::optional<StoredPet> stored;
};

// Tells the kind from the content: a recording, a pet code, the bytes of a save, or a stored pet.
host::Result<Opened> parse_opened(std::string bytes);

}  // namespace menagerie::app
