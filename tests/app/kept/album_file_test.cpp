#include "app/viewer/opened.hpp"
#include "tests/app/kept/fixtures.hpp"

namespace menagerie::app {
namespace {

TEST_CASE("the samples of an album and of a pet who sleeps open whole") {
    const std::string text = sample("stored-2/album.txt");
    const auto opened = parse_opened(text);
    REQUIRE((opened && opened->album));
    const Album& album = opened->album.value();
    REQUIRE(album.pets.size() == 3);
    CHECK(album.has_present);
    CHECK(album.pets[0].save.name == "Pip");
    CHECK(album.pets[0].mother_born_ms == album.pets[1].born_ms);
    CHECK(to_text(album) == text);
    for (const char* name : {"stored-2/pet.txt", "stored-2/pet-away.txt"})
        CHECK(to_text(*parse_pet(sample(name))) == sample(name));
}

TEST_CASE("an album that is cut short anywhere is refused") {
    const std::string text = to_text(Album{{pet_born_at(1, "Ada"), pet_born_at(2, "Bea")}});
    for (size_t size = 0; size < text.size() - 1; ++size)
        REQUIRE(!parse_album(text.substr(0, size)));
    CHECK(parse_album(text.substr(0, text.rfind(kPetHeading))).error() ==
          "the album should hold 2 pets but holds 1, so it is damaged or cut short");
    CHECK(parse_album(test::replaced(text, "born 2", "born 3"))
              .error()
              .starts_with("line 11: pet 2 of 2: the save is damaged"));
}

TEST_CASE("a newer album, or a newer pet in one, is refused as newer") {
    const std::string head = "menagerie-album 1\npets 1\n";
    const std::string newer = resealed(to_text(pet_born_at(1, "Ada")), "pet 1", "pet 2");
    for (const std::string& text : {sealed("menagerie-album 2\n"), sealed(head) + newer})
        CHECK(parse_opened(text).failure().kind == host::FailureKind::Newer);
}

TEST_CASE("a pet is known by her birth, whatever her name, unless she has lived on since") {
    const StoredPet ada = pet_born_at(1000, "Ada");
    StoredPet later = pet_born_at(1000, "Renamed");
    later.save.world.pet.clock = 5;
    CHECK(is_among(ada, {ada}));
    CHECK(is_among(ada, {later}));
    CHECK(!is_among(later, {ada}));
    CHECK(!is_among(pet_born_at(2000, "Ada"), {later}));
}

TEST_CASE("an album that does not fit adds nobody, and does not hold up her saves") {
    MemoryStorage storage;
    Shelf shelf(storage);
    storage.writes_left = 1;
    CHECK(shelf.add_all({pet_born_at(1, "Ada"), pet_born_at(2, "Bea")}) == "full");
    CHECK(storage.texts.empty());
    CHECK(shelf.write().empty());
}

TEST_CASE("a stored pet of the first rules has news until it is read, and a newer one has none") {
    for (const bool is_older : {true, false}) {
        MemoryStorage storage;
        storage.texts["pet"] = sample(is_older ? "stored-1/pet.txt" : "stored-2/pet.txt");
        PetStore store(storage, "w");
        store.save_pet(store.open_pet().value());
        CHECK(PetStore(storage, "later").open_pet().value().has_news == is_older);
    }
}

}  // namespace
}  // namespace menagerie::app
