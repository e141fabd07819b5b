// Whatever a player opens, drops or pastes: a recording to watch, a challenge, or pets to take in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/challenge/challenge.hpp"
#include "app/kept/album_file.hpp"

namespace menagerie::app {

// Exactly one of the four.
struct Opened {
    std::optional<host::Recording> recording{};
    std::optional<StoredPet> stored{};
    std::optional<Album> album{};
    std::optional<host::Challenge> challenge{};
};

// Tells the kind from the content: a recording, a challenge's link, a pet code, the bytes of a
// save, a stored pet or an album.
host::Result<Opened> parse_opened(std::string bytes);

}  // namespace menagerie::app
