// The present pet and all who are on the shelf, as one text. docs/formats.md describes it.
#pragma once

#include <vector>

#include "app/kept/stored_pet.hpp"

namespace menagerie::app {

inline constexpr std::string_view kAlbumHeading = "menagerie-album";

struct Album {
    std::vector<StoredPet> pets{};
    bool has_present = false;  // the first of them was not on the shelf
};

std::string to_text(const Album& album);
// All of it, or a failure that says which pet is at fault. It migrates nobody.
host::Result<Album> parse_album(std::string bytes);

// Whether one of `held` is this same pet, at her age or older.
bool is_among(const StoredPet& pet, const std::vector<StoredPet>& held);

}  // namespace menagerie::app
