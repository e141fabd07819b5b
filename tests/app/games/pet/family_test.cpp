#include "app/games/pet/family.hpp"
#include "tests/app/kept/fixtures.hpp"

namespace menagerie::app {
namespace {

StoredPet daughter_of(const StoredPet& mother, uint64_t born_ms, const std::string& name) {
    StoredPet daughter = pet_born_at(born_ms, name);
    daughter.mother_born_ms = birth_of(mother);
    daughter.save.world.pet.generation = 2;
    return daughter;
}

TEST_CASE("the album knows mothers, daughters and the forms that were raised") {
    const StoredPet mother = pet_born_at(1000, "Mochi", pet::Form::Dreamy);
    const StoredPet present = daughter_of(mother, 3000, "Pip");
    const Family family(present, {{"a", daughter_of(mother, 2000, "Bean")}, {"b", mother}});
    CHECK(family.line_of(present) == "Generation 2. Daughter of Mochi.");
    CHECK(family.line_of(mother) == "Generation 1. Mother of Pip and Bean.");
    CHECK(family.first_of(pet::Form::Dreamy)->save.name == "Mochi");
    CHECK(family.first_of(pet::Form::Fancy) == nullptr);
    CHECK(Family(present, {}).line_of(present) == "Generation 2.");
}

TEST_CASE("a pet of the first release is dated by her clock, and her older text is only a copy") {
    const StoredPet older = *parse_pet(sample("stored-1/pet.txt"));
    CHECK(birth_of(older) == older.saved_ms - kDayMs);
    StoredPet present = pet_born_at(birth_of(older), "Zoë");
    const Family family(present, {{"a", older}});
    CHECK(family.members.size() == 1);
    CHECK(family.copies.size() == 1);
}

TEST_CASE("no grown Eva takes room on the shelf, or is the one to fall off") {
    MemoryStorage storage;
    Shelf shelf(storage);
    for (uint64_t born = 1; born <= 30; ++born)
        shelf.put(pet_born_at(born, "Old", pet::Form::Cosy));
    CHECK(shelf.contents().next_to_fall() == nullptr);
    for (uint64_t born = 100; born < 100 + Shelf::kRoom; ++born)
        shelf.put(pet_born_at(born, "Young"));
    const Shelf::Contents contents = shelf.contents();
    REQUIRE(contents.next_to_fall() != nullptr);
    CHECK(contents.next_to_fall()->stored.born_ms == 100);
}

}  // namespace
}  // namespace menagerie::app
