// Whatever a player opens, drops or pastes: a recording to watch, or pets to take in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/kept/album_file.hpp"
#include "app/recording/recording.hpp"

namespace menagerie::app {

// Exactly one of the three.
struct Opened {
    std::optional<host::Recording> recording;
    std::optional<StoredPet> stored;
    std::optional<Album> album{};
};

// Tells the kind from the content: a recording, a pet code, the bytes of a save, a stored pet or an
// album.
host::Result<Opened> parse_opened(std::string bytes);

}  // namespace menagerie::app
