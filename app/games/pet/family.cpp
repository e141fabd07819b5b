#include "app/games/pet/family.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
#include "app/kept/wording.hpp"
#include "app/text/word_list.hpp"

namespace menagerie::app {
namespace {

// From Radiant on.
constexpr std::string_view kWays[] = {
    "Meet every need in time, and keep her happy with play and tickles by turns.",
    "Meet her needs, but leave the games aside.",
    "Let her needs go bad again and again, and leave the games aside.",
    "Play with her, and never tickle.",
    "Tickle her, and never play.",
    "Let her get naughty, and correct her every time.",
    "Put out the light for every sleep, and let her sleep.",
    "Give her three presents before she grows up.",
};
static_assert(std::size(kWays) + 1 == count_of<pet::Form>(), "one for each form");

constexpr std::string_view kTraits[] = {
    "she takes each day as it comes",
    "good moods last, and she is seldom naughty",
    "she bears care that she does not need",
    "she is hard to win over, and quick to take offence",
    "her moods sink twice as fast",
    "she turns naughty twice as soon",
    "she is hardly ever naughty",
    "her moods last twice as long",
    "she wants more attention than most",
};
static_assert(std::size(kTraits) == count_of<pet::Temperament>(), "one for each temperament");

}  // namespace

Family::Family(const std::optional<StoredPet>& present, const std::vector<Shelf::Place>& places) {
    if (present) members.push_back({"", *present});
    for (const Shelf::Place& place : places) {
        const uint64_t birth = birth_of(place.stored);
        const bool is_copy = birth != 0 && std::any_of(members.begin(), members.end(),
                                                       [&](const Shelf::Place& member) {
                                                           return birth_of(member.stored) == birth;
                                                       });
        (is_copy ? copies : members).push_back(place);
    }
}

const StoredPet* Family::mother_of(const StoredPet& eva) const {
    for (const Shelf::Place& member : members) {
        if (eva.mother_born_ms != 0 && birth_of(member.stored) == eva.mother_born_ms)
            return &member.stored;
    }
    return nullptr;
}

std::string Family::line_of(const StoredPet& eva) const {
    std::string line = "Generation " + std::to_string(generation_of(eva.save.world.pet)) + '.';
    if (const StoredPet* mother = mother_of(eva))
        line += " Daughter of " + pet_name(mother->save) + '.';
    std::vector<std::string> daughters;
    for (const Shelf::Place& member : members) {
        const uint64_t mother = member.stored.mother_born_ms;
        if (mother != 0 && mother == birth_of(eva))
            daughters.push_back(pet_name(member.stored.save));
    }
    return daughters.empty() ? line
                             : line + " Mother of " + host::word_list(daughters, "and") + '.';
}

const StoredPet* Family::first_of(pet::Form form) const {
    const StoredPet* first = nullptr;
    for (const auto* places : {&copies, &members}) {
        for (const Shelf::Place& place : *places) {
            if (place.stored.save.world.pet.form == form) first = &place.stored;
        }
    }
    return first;
}

std::string_view way_to(pet::Form form) { return kWays[index_of(form) - 1]; }

std::string tell_temperament(pet::Temperament temperament) {
    return host::name_of(temperament) + ": " + std::string(kTraits[index_of(temperament)]) + '.';
}

}  // namespace menagerie::app
