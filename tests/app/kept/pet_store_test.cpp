#include "tests/app/kept/fixtures.hpp"

namespace menagerie::app {
namespace {

// Storage in which "Old" was saved and then "New".
MemoryStorage saved_twice() {
    MemoryStorage storage;
    PetStore store(storage, "first");
    REQUIRE(!store.open_pet());
    store.save_pet(pet_named("Old"));
    store.save_pet(pet_named("New"));
    return storage;
}

std::string name_in(MemoryStorage& storage, const std::string& name = "pet") {
    return parse_pet(storage.texts.at(name))->save.name;
}

TEST_CASE("the latest save opens, and the one before it is kept") {
    MemoryStorage storage = saved_twice();
    PetStore store(storage, "second");
    CHECK(store.open_pet().value().save.name == "New");
    CHECK(name_in(storage, "pet.previous") == "Old");
    CHECK(store.take_notices().empty());
}

TEST_CASE("a save cut short anywhere gives way to the previous one, and is kept and reported") {
    const MemoryStorage intact = saved_twice();
    const std::string text = intact.texts.at("pet");
    // Only the final newline can go unmissed.
    for (size_t length = 0; length + 1 < text.size(); ++length) {
        MemoryStorage storage = intact;
        const std::string damaged = storage.texts["pet"] = text.substr(0, length);
        PetStore store(storage, "second");
        const StoredPet pet = store.open_pet().value();
        REQUIRE(pet.save.name == "Old");
        store.save_pet(pet);
        const std::string kept = "pet.damaged-" + checksum_of(damaged);
        REQUIRE(storage.texts.at(kept) == damaged);
        REQUIRE(name_in(storage, "pet.previous") == "Old");
        const auto notices = store.take_notices();
        REQUIRE(notices.size() == 1);
        REQUIRE(has(notices[0], "previous good save was opened"));
        REQUIRE(has(notices[0], kept));
    }
}

TEST_CASE("when both saves are damaged, both are kept and a new Eva can be saved") {
    MemoryStorage storage;
    storage.texts = {{"pet", "one"}, {"pet.previous", "two"}};
    PetStore store(storage, "w");
    CHECK(!store.open_pet());
    CHECK(has(store.take_notices().at(0), "no earlier save"));
    store.save_pet(pet_named("Next"));
    CHECK(name_in(storage) == "Next");
    CHECK(storage.texts.at("pet.damaged-" + checksum_of("one")) == "one");
    CHECK(storage.texts.at("pet.damaged-" + checksum_of("two")) == "two");
}

TEST_CASE("a damaged save that cannot be moved aside is not written over until it can") {
    MemoryStorage storage = saved_twice();
    storage.texts["pet"] = "damaged";
    storage.writes_left = 0;
    PetStore store(storage, "second");
    const StoredPet pet = store.open_pet().value();
    store.save_pet(pet);
    store.save_pet(pet);
    CHECK(store.saving() == Saving::Fails);
    CHECK(store.take_notices().size() == 1);
    storage.writes_left = SIZE_MAX;
    store.save_pet(pet);
    CHECK(store.saving() == Saving::Works);
    CHECK(storage.texts.at("pet.damaged-" + checksum_of("damaged")) == "damaged");
}

TEST_CASE("a newer release's save is refused, and nothing in the storage changes") {
    MemoryStorage storage = saved_twice();
    std::string& text = storage.texts["pet"];
    SUBCASE("a newer text") { text = resealed(text, "menagerie-pet 1", "menagerie-pet 2"); }
    SUBCASE("a newer code inside it") {
        // A save of format 2, with a good checksum.
        text = resealed(text, host::to_code(pet_named("New").save), "EVA-9M10200004107NMKGGGG");
    }
    const auto before = storage.texts;
    PetStore store(storage, "second");
    CHECK(!store.open_pet());
    store.shelf().put(pet_named("Next"));
    store.save_pet(pet_named("Next"));
    CHECK(store.saving() == Saving::Newer);
    CHECK(has(store.trouble(), "newer release"));
    CHECK(storage.texts == before);
}

TEST_CASE("storage that fills up at any write leaves a good Eva, and saving resumes with room") {
    for (size_t writes = 0; writes < 3; ++writes) {
        MemoryStorage storage = saved_twice();
        storage.writes_left = writes;
        PetStore store(storage, "second");
        REQUIRE(store.open_pet());
        store.save_pet(pet_named("Next"));
        CHECK(store.saving() == Saving::Fails);
        CHECK(store.trouble() == "full");
        CHECK(name_in(storage) == "New");
        storage.writes_left = SIZE_MAX;
        store.save_pet(pet_named("Next"));
        CHECK(store.saving() == Saving::Works);
        CHECK(name_in(storage) == "Next");
    }
}

TEST_CASE("an Eva who could not be read at first is not written over later") {
    MemoryStorage storage = saved_twice();
    storage.texts.erase("window");
    storage.unreadable = true;
    PetStore store(storage, "second");
    CHECK(!store.open_pet());
    store.save_pet(pet_named("Next"));
    CHECK(store.saving() == Saving::Fails);
    storage.unreadable = false;
    store.save_pet(pet_named("Next"));
    CHECK(store.saving() == Saving::Elsewhere);
    CHECK(name_in(storage) == "New");
}

TEST_CASE("of two windows, only the one that opened Eva last writes her") {
    MemoryStorage storage = saved_twice();
    PetStore left(storage, "left");
    PetStore right(storage, "right");
    left.open_pet();
    right.open_pet();
    right.save_pet(pet_named("Right"));
    left.save_pet(pet_named("Left"));
    CHECK(left.saving() == Saving::Elsewhere);
    CHECK(name_in(storage) == "Right");

    CHECK(left.open_pet().value().save.name == "Right");
    left.save_pet(pet_named("Left"));
    right.save_pet(pet_named("Right"));
    CHECK(right.saving() == Saving::Elsewhere);
    CHECK(name_in(storage) == "Left");
}

TEST_CASE("storage that is cleared under an open window gets her back at the next save") {
    MemoryStorage storage = saved_twice();
    PetStore store(storage, "second");
    const StoredPet pet = store.open_pet().value();
    storage.texts.clear();
    store.save_pet(pet);
    CHECK(name_in(storage) == "New");
}

TEST_CASE("a replaced pet is not written over until her copy is safe") {
    MemoryStorage storage = saved_twice();
    PetStore store(storage, "second");
    const StoredPet pet = store.open_pet().value();
    storage.refused = "shelf";
    const std::string place = store.shelf().put(pet);
    store.save_pet(pet_named("Next"));
    CHECK(store.saving() == Saving::Fails);
    CHECK(name_in(storage) == "New");
    CHECK(store.shelf().contents().places.at(0).stored.save.name == "New");

    storage.refused.clear();
    store.save_pet(pet_named("Next"));
    CHECK(name_in(storage) == "Next");
    CHECK(name_in(storage, place) == "New");
}

TEST_CASE("the pets that the first release set aside move onto the shelf, whole") {
    MemoryStorage storage = saved_twice();
    const std::string replaced = storage.texts["pet.replaced"] = to_text(pet_named("Replaced"));
    storage.texts["pet.before-gap"] = to_text(pet_named("Before"));
    storage.texts["shelf-broken"] = "damaged";
    SUBCASE("with room") {}
    SUBCASE("with no room to move them") { storage.writes_left = 0; }
    PetStore store(storage, "second");
    store.open_pet();
    const Shelf::Contents contents = store.shelf().contents();
    REQUIRE(contents.places.size() == 2);
    const bool is_first = contents.places[0].stored.save.name == "Replaced";
    CHECK(storage.texts.at(contents.places[is_first ? 0 : 1].name) == replaced);
    CHECK(contents.places[is_first ? 1 : 0].stored.save.name == "Before");
    CHECK(storage.texts.contains("pet.replaced") == (storage.writes_left == 0));
    CHECK(has(contents.unopened.at(0), "<shelf-broken> cannot be opened"));
}

TEST_CASE("with no pet stored, no window holds her, and one who is put there is not written over") {
    MemoryStorage storage;
    PetStore left(storage, "left");
    PetStore right(storage, "right");
    left.open_pet();
    right.open_pet();
    left.look_for_other_windows();
    CHECK(left.saving() == Saving::Works);
    storage.texts["pet"] = to_text(pet_named("Copied"));
    right.save_pet(pet_named("Right"));
    CHECK(right.saving() == Saving::Elsewhere);
    CHECK(right.peek_at_pet().value().save.name == "Copied");
}

}  // namespace
}  // namespace menagerie::app
