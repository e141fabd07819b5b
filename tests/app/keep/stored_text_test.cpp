// The stored texts, and everything else that a player may open.
#include "app/catalog/words.hpp"
#include "app/keep/opened.hpp"
#include "tests/app/keep/keeping.hpp"

namespace menagerie::app::keep {
namespace {

std::string sample(const std::string& name) {
    return test::read_file(MENAGERIE_SOURCE_DIR "/tests/samples/" + name);
}

TEST_CASE("the first release's stored pet still opens") {
    const auto pet = parse_pet(sample("stored-1/pet.txt"));
    REQUIRE(pet);
    CHECK(pet->save.name == "Zoë");
    CHECK(host::fingerprint_text(pet->save.world) == "daca9d5e");
    CHECK(pet->save.time_away == TimeAway::LivesOn);
    CHECK(pet->saved_ms == 1'700'000'000'000);
    CHECK(pet->paused);
    REQUIRE(pet->history.size() == 20);
    CHECK(pet->history[0] == Sample{0, pet::Mood::Content, pet::Life::Awake, 5, 5, 5});
}

TEST_CASE("the first release's settings still open") {
    const auto preferences = parse_preferences(sample("stored-1/settings.txt"));
    REQUIRE(preferences);
    CHECK(preferences->settings.volume_percent == 40);
    CHECK(preferences->settings.muted);
    CHECK(preferences->settings.key_layout == KeyLayout::Classic);
    CHECK(preferences->best == BestScores{120, 20, 95});
}

TEST_CASE("a stored pet reads back as itself, with any name") {
    for (const std::string name : {"Zoë", "🐣 \"Ève\"", "<b>%s##", "check 1"}) {
        const StoredPet pet = pet_named(name);
        const auto again = parse_pet(to_text(pet));
        REQUIRE(again);
        CHECK(again->save.name == name);
        CHECK(fingerprint(again->save.world) == fingerprint(pet.save.world));
        CHECK(again->history == pet.history);
    }
}

TEST_CASE("no flipped bit passes, and none is mistaken for a newer release") {
    const std::string text = to_text(Preferences{});
    for (size_t bit = 0; bit < (text.size() - 1) * 8; ++bit) {
        std::string damaged = text;
        damaged[bit / 8] ^= static_cast<char>(1 << bit % 8);
        const auto parsed = parse_preferences(damaged);
        REQUIRE(!parsed);
        REQUIRE(parsed.failure().kind != host::FailureKind::Newer);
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
    CHECK(pet->absence->happenings.at(0) ==
          Absence::Happening{2 * kHourMs, pet::kHunger, index_of(pet::Hunger::Hungry)});
    CHECK(to_text(*pet) == sample("stored-1/pet-away.txt"));
    CHECK(parse_preferences(sample("stored-1/settings-hints.txt"))->hints_seen == 9);
}

TEST_CASE("settings pass over a key that a later release added, and default a missing one") {
    const auto parsed = parse_preferences(sealed("menagerie-settings 1\ntheme dark\nmuted 1\n"));
    REQUIRE(parsed);
    CHECK(parsed->settings == Settings{.muted = true});
}

TEST_CASE("an opened file's kind is told from its content, however it was written") {
    const StoredPet pet = pet_named("Eva");
    for (const std::string& text : test::as_people_write(host::to_code_file(pet.save))) {
        REQUIRE(parse_opened(text)->pet);
    }
    for (const std::string& text :
         test::as_people_write("menagerie 1\ngame pet\nseed 1\n5 end\n")) {
        REQUIRE(parse_opened(text)->recording);
    }
    CHECK(parse_opened("> " + host::to_code(pet.save))->pet);
    CHECK(parse_opened(test::replaced(to_text(pet), "\n", "  \n"))->pet->history == pet.history);
    CHECK(parse_opened(sample("format-1/eva.save"))->pet);
    CHECK(parse_opened(test::replaced(to_text(pet), "\n", "\r\n"))->pet->history == pet.history);
}

TEST_CASE("a bad file gets the complaint of the parser that it was meant for") {
    for (const std::string text : {"menagerie 1\ngame pet\nseed 1\n", "mengerie 1\n", "game pet\n",
                                   "0 press right\n5 end\n"}) {
        CHECK(parse_opened(text).error() == host::parse_recording(text).error());
    }
    for (const std::string text : {"EVA-123", "hello", ""}) {
        CHECK(parse_opened(text).error() == host::parse_code(text).error());
    }
    const host::Save pirate{host::first_world(host::recording_from(Setup{GameId::Pirate})), ""};
    CHECK(has(parse_opened(host::to_code(pirate)).error(), "not of a pet"));
    CHECK(has(parse_opened(to_text(Preferences{})).error(), "these are settings"));
}

TEST_CASE("a name cannot steer an exported file out of its folder") {
    CHECK(file_stem("../../etc/x") == "etc-x");
    CHECK(file_stem("Zoë <3") == "Zoë-3");
    CHECK(file_stem("..") == "Eva");
}

}  // namespace
}  // namespace menagerie::app::keep
