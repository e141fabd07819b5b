#include "app/catalog/words.hpp"
#include "app/storage/preferences.hpp"
#include "app/viewer/opened.hpp"
#include "tests/app/kept/fixtures.hpp"

namespace menagerie::app {
namespace {

TEST_CASE("the first release's stored pet still opens") {
    const auto pet = parse_pet(sample("stored-1/pet.txt"));
    REQUIRE(pet);
    CHECK(pet->save.name == "Zoë");
    CHECK(host::fingerprint_text(pet->save.world) == "daca9d5e");
    CHECK(pet->save.time_away == TimeAway::LivesOn);
    CHECK(pet->saved_ms == 1'700'000'000'000);
    CHECK(pet->paused);
    REQUIRE(history_in(pet->diary).size() == 20);
    CHECK(history_in(pet->diary)[0] == Sample{0, pet::Mood::Content, pet::Life::Awake, 5, 5, 5});
}

TEST_CASE("a stored pet reads back as itself, with any name") {
    for (const std::string name : {"Zoë", "🐣 \"Ève\"", "<b>%s##", "check 1"}) {
        const StoredPet pet = pet_named(name);
        const auto again = parse_pet(to_text(pet));
        REQUIRE(again);
        CHECK(again->save.name == name);
        CHECK(fingerprint(again->save.world) == fingerprint(pet.save.world));
        CHECK(history_in(again->diary) == history_in(pet.diary));
    }
}

TEST_CASE("a stored text with a good checksum and impossible values is refused") {
    const std::string text = to_text(pet_named("Eva"));
    const auto error = [&](const std::string& from, const std::string& to) {
        return parse_pet(resealed(text, from, to)).error();
    };
    CHECK(error("Awake 5 5 5", "Awake 11 5 5") == "line 5: '11' is not a number from 0 to 10");
    CHECK(error("at 0 Content", "at 0 Contnet") ==
          "line 5: 'Contnet' is unknown; did you mean 'Content'?");
    CHECK(error("at 0 ", "at 999999 ") == "line 6: the history is out of order");
    CHECK(error("paused 0", "paused") == "line 4: a value is missing");
    CHECK(has(error("saved ", "saved -"), "line 3: "));
    CHECK(has(error("eva EVA-", "eva EVA-0"), "line 2: "));
    CHECK(has(error("eva ", "ava "), "lacks its 'eva'"));
    CHECK(has(parse_preferences(text).error(), "not a Menagerie save"));
    CHECK(has(parse_pet(std::string(kMaxStoredBytes + 1, 'a')).error(), "too long"));
}

TEST_CASE("an Eva who would never faint is refused, stored, opened or typed") {
    StoredPet pet = pet_named("Eva");
    pet.save.world.pet.time_to_starve = kLongMax;
    const std::string code = host::to_code(pet.save);
    for (const std::string& error : {parse_pet(to_text(pet)).error(), parse_opened(code).error(),
                                     parse_typed_code(code).error()}) {
        CHECK(has(error, "time_to_starve lies further ahead"));
    }
}

TEST_CASE("the samples with an unread absence and with seen hints open, whole") {
    const auto pet = parse_pet(sample("stored-1/pet-away.txt"));
    REQUIRE((pet && pet->absence));
    CHECK(pet->absence.value().happenings.at(0) ==
          Absence::Happening{2 * kHourMs, pet::kHunger, index_of(pet::Hunger::Hungry)});
    CHECK(to_text(*pet) == sample("stored-1/pet-away.txt"));
    CHECK(parse_preferences(sample("stored-1/settings-hints.txt"))->hints_seen == 9);
}

}  // namespace
}  // namespace menagerie::app
