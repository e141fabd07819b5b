// Who is who in Eva's album, and what is said of them. It needs no window.
#pragma once

#include "app/kept/shelf.hpp"

namespace menagerie::app {

struct Family {
    // One page for each Eva. The present one comes first, and has no name on the shelf.
    std::vector<Shelf::Place> members;
    // Those of them as they were at another time, such as before a migration.
    std::vector<Shelf::Place> copies;

    // `places` has the latest first.
    Family(const std::optional<StoredPet>& present, const std::vector<Shelf::Place>& places);

    // Null if she is the first of her line, or her mother is not in the album.
    const StoredPet* mother_of(const StoredPet& eva) const;
    // "Generation 2. Daughter of Zoë. Mother of Pip and Bean."
    std::string line_of(const StoredPet& eva) const;
    // The first who grew into this form, or null.
    const StoredPet* first_of(pet::Form form) const;
};

// 1 under rules that have no generations.
inline int generation_of(const pet::World& eva) { return std::max<int>(eva.generation, 1); }
// The one sentence that leads to a form (E26).
std::string_view way_to(pet::Form form);
// "Serene: good moods last, and she is seldom naughty."
std::string tell_temperament(pet::Temperament temperament);

}  // namespace menagerie::app
