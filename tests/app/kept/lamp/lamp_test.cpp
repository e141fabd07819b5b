// The store and time away with another kept game: the lamp of tests/versions, in its second
// release.
#include "app/kept/pet_store.hpp"
#include "app/kept/time_away.hpp"
#include "app/kept/wording.hpp"
#include "app/viewer/opened.hpp"
#include "core/base/crc.hpp"
#include "tests/app/storage/memory_storage.hpp"

namespace menagerie::app {
namespace {

uint8_t field_called(const char* name) {
    return host::catalog(host::kept_game().value()).find_field(name).value();
}

host::Save first_lamp() { return *host::parse_code(sample("lamp-1/lamp.txt")); }

// As the lamp's first release stores it, with a line that only that release knows.
std::string first_text() {
    return sealed("menagerie-pet 1\neva " + host::to_code(first_lamp()) +
                  "\nsaved 5\nshade green\n");
}

TEST_CASE("a stored text of version 1 opens as version 2, and stays on the shelf byte for byte") {
    MemoryStorage storage;
    storage.texts["pet"] = first_text();
    PetStore store(storage, "w");
    const StoredPet lamp = store.open_pet().value();
    CHECK(lamp.save.name == "Lux");
    CHECK(rules_of(lamp.save.world) == 2);
    const uint32_t flips = host::value_of(first_lamp().world, field_called("flips"));
    REQUIRE(flips != 0);
    CHECK(host::value_of(lamp.save.world, field_called("wear")) == 1 + flips);

    for (int saves = 0; saves < 3; ++saves) store.save_pet(lamp);
    CHECK(rules_of(parse_pet(storage.texts.at("pet.previous"))->save.world) == 2);
    CHECK(storage.texts["shelf-" + checksum_of(first_text())] == first_text());

    PetStore later(storage, "later");
    later.open_pet();
    const auto places = later.shelf().contents().places;
    REQUIRE(places.size() == 1);
    CHECK(shelf_line_of(places[0].stored.save.world).ends_with(" old. Earlier rules"));
}

TEST_CASE("the text of version 1 is not written over while the shelf has no room for it") {
    MemoryStorage storage;
    storage.texts["pet"] = first_text();
    storage.refused = "shelf";
    PetStore store(storage, "w");
    store.save_pet(store.open_pet().value());
    CHECK(store.saving() == Saving::Fails);
    CHECK(storage.texts.at("pet") == first_text());
}

TEST_CASE("a save of version 3 is refused as newer, and left untouched") {
    std::vector<uint8_t> bytes = host::to_bytes(first_lamp());
    constexpr size_t kRulesAt = 2;
    bytes[kRulesAt] = 3;
    bytes.resize(bytes.size() - kSaveChecksumBytes);
    const uint32_t crc = crc32(bytes.data(), static_cast<uint16_t>(bytes.size()));
    for (int shift = 0; shift < 32; shift += 8) bytes.push_back(static_cast<uint8_t>(crc >> shift));
    MemoryStorage storage;
    storage.texts["pet"] =
        resealed(first_text(), host::to_code(first_lamp()), host::to_code(bytes));
    const auto before = storage.texts;
    CHECK(parse_opened(before.at("pet")).failure().kind == host::FailureKind::Newer);

    PetStore store(storage, "w");
    CHECK(!store.open_pet());
    store.save_pet({.save = first_lamp()});
    CHECK(store.saving() == Saving::Newer);
    CHECK(storage.texts == before);
}

TEST_CASE("a recording that begins from a save of version 1 plays under version 1") {
    const auto opened = parse_opened(host::to_text(host::recording_from(first_lamp())));
    REQUIRE(opened);
    CHECK(rules_of(Session(opened->recording.value()).world()) == 1);
}

TEST_CASE("a game whose deadlines never end waits out the rest of a long absence") {
    Session session(host::recording_from(host::newest_setup(host::kept_game().value(), 1)));
    REQUIRE(session.set_field(field_called("bulb.state"), 1));
    REQUIRE(session.set_field(field_called("off_at"), kLongMax));
    Absence absence(session.world());
    Diary diary;
    live_on(session, 365 * host::kDayMs, diary, absence);
    CHECK(absence.lived_ms == session.tick());
    CHECK(absence.lived_ms > 20 * host::kDayMs);
    CHECK(absence.waited_ms > 300 * host::kDayMs);
    CHECK(absence.lived_ms + absence.waited_ms == 365 * host::kDayMs);
    CHECK(
        parse_pet(to_text(StoredPet{.save = {session.world(), ""}, .absence = absence}))->absence ==
        absence);
}

TEST_CASE("a game without clocks lives only an hour of an absence") {
    // Being watched, it does not stop when it is over.
    host::Recording whole = host::recording_from(Setup{GameId::Pirate, 1});
    whole.end = host::kDayMs;
    Session session(host::recording_from(whole.setup));
    session.watch(whole);
    Absence absence;
    Diary diary;
    live_on(session, 3 * host::kHourMs, diary, absence);
    CHECK(session.tick() == host::kHourMs);
    CHECK(absence.waited_ms == 2 * host::kHourMs);
}

}  // namespace
}  // namespace menagerie::app
