#include "app/kept/album_file.hpp"

#include <algorithm>

#include "app/storage/sealed_text.hpp"
#include "app/text/time_words.hpp"

namespace menagerie::app {
namespace {

using host::Failure;

// Takes off all that comes before the next pet.
std::string_view take_part(std::string_view& rest) {
    const std::string_view part = rest.substr(0, rest.find(kPetHeading, 1));
    rest.remove_prefix(part.size());
    return part;
}

}  // namespace

std::string to_text(const Album& album) {
    std::string text =
        sealed(first_line(kAlbumHeading) + "pets " + std::to_string(album.pets.size()) +
               "\npresent " + (album.has_present ? "1\n" : "0\n"));
    for (const StoredPet& pet : album.pets) text += to_text(pet);
    return text;
}

host::Result<Album> parse_album(std::string bytes) {
    if (!host::kept_game()) return host::nothing_is_kept();
    const auto text = host::decode_text(std::move(bytes));
    if (!text) return text.failure();
    std::string_view rest = *text;
    Album album;
    uint64_t count = 0;
    const auto failure = read_sealed(take_part(rest), kAlbumHeading, [&](LineReader& line) {
        if (line.is("pets")) count = line.number(UINT32_MAX);
        if (line.is("present")) album.has_present = line.number(1) != 0;
    });
    if (failure) return *failure;
    while (!rest.empty()) {
        const std::string_view before =
            std::string_view(*text).substr(0, text->size() - rest.size());
        auto pet = parse_pet(take_part(rest));
        if (!pet) {
            const Failure& its = pet.failure();
            const size_t lines_before = std::count(before.begin(), before.end(), '\n');
            return Failure{"pet " + std::to_string(album.pets.size() + 1) + " of " +
                               std::to_string(count) + ": " + its.cause,
                           its.kind, lines_before + std::max<size_t>(its.line, 1)};
        }
        album.pets.push_back(std::move(*pet));
    }
    if (album.pets.size() == count) return album;
    return Failure{"the album should hold " + host::counted(count, "pet") + " but holds " +
                       std::to_string(album.pets.size()) + ", so it is damaged or cut short",
                   host::FailureKind::Damaged};
}

bool is_among(const StoredPet& pet, const std::vector<StoredPet>& held) {
    const uint64_t birth = birth_of(pet);
    return std::any_of(held.begin(), held.end(), [&](const StoredPet& other) {
        if (birth_of(other) != birth) return false;
        return birth != 0 ? age_of(other) >= age_of(pet)
                          : host::to_code(other.save) == host::to_code(pet.save);
    });
}

}  // namespace menagerie::app
