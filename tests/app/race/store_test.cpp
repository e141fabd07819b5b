#include "app/race/race_store.hpp"
#include "app/race/standing.hpp"
#include "app/recording/bot.hpp"
#include "app/text/time_words.hpp"
#include "tests/app/storage/memory_storage.hpp"

namespace menagerie::app {
namespace {

// The worse one first.
std::pair<host::Challenge, host::Challenge> two_runs() {
    const host::Recording idle{{GameId::Dragon, 1}, {}, {}, 900'000};
    const auto worse = host::make_challenge(idle, false);
    const auto better = host::make_challenge(host::let_bot_play({GameId::Dragon, 1}), false);
    REQUIRE(score_of(better->last_world) > score_of(worse->last_world));
    return {*worse, *better};
}

std::string stored_best(Storage& storage) {
    RaceStore store(storage);
    store.read_best_run(GameId::Dragon, 1);
    return store.best_run(GameId::Dragon, 1)->code;
}

TEST_CASE("the first stored best run and streak still open") {
    const auto run = parse_best_run(sample("challenge-1/run-pirate-1.txt"));
    REQUIRE(run);
    CHECK(run->code == host::parse_challenge(sample("challenge-1/pirate.txt"))->code);
    const auto diary = parse_play_diary(sample("challenge-1/play.txt"));
    REQUIRE(diary);
    CHECK(diary->days.streak_on(20'004) == 3);
    CHECK(diary->modes.at("pirate") == 1);
}

TEST_CASE("two windows keep the better run, whichever ends last") {
    const auto [worse, better] = two_runs();
    for (const bool is_better_first : {true, false}) {
        MemoryStorage storage;
        RaceStore left(storage);
        RaceStore right(storage);
        right.read_best_run(GameId::Dragon, 1);
        CHECK(left.offer_run(is_better_first ? better : worse).empty());
        CHECK(right.offer_run(is_better_first ? worse : better).empty());
        CHECK(stored_best(storage) == better.code);
        CHECK(right.best_run(GameId::Dragon, 2) == nullptr);
    }
}

TEST_CASE(
    "with storage blocked, runs and days last for the visit, and are stored once it is back") {
    const auto [worse, better] = two_runs();
    MemoryStorage storage;
    RaceStore store(storage);
    storage.unreadable = true;
    CHECK(store.offer_run(better) == "blocked");
    CHECK(store.add_day(7) == "blocked");
    CHECK(store.best_run(GameId::Dragon, 1)->code == better.code);
    CHECK(store.diary().days.has(7));
    storage.unreadable = false;
    CHECK(store.offer_run(worse).empty());
    CHECK(stored_best(storage) == better.code);
}

TEST_CASE("a damaged best run gives way to the one before, and a newer release's is left alone") {
    const auto [worse, better] = two_runs();
    MemoryStorage storage;
    RaceStore(storage).offer_run(worse);
    RaceStore(storage).offer_run(better);
    storage.texts.at("run-dragon-1").resize(40);
    RaceStore store(storage);
    store.read_best_run(GameId::Dragon, 1);
    CHECK(store.best_run(GameId::Dragon, 1)->code == worse.code);
    CHECK(has(store.take_notices().at(0), "damaged"));
    const std::string newer = storage.texts["run-dragon-1"] = sealed("menagerie-run 2\n");
    CHECK(has(store.offer_run(better), "newer release"));
    CHECK(storage.texts.at("run-dragon-1") == newer);
}

TEST_CASE("two windows keep each other's days and modes") {
    MemoryStorage storage;
    RaceStore left(storage);
    RaceStore right(storage);
    left.add_day(10);
    right.choose_mode(GameId::Pirate, 1);
    right.add_day(12);
    left.add_day(11);
    const PlayDiary diary = *parse_play_diary(storage.texts.at("play"));
    CHECK(diary.days.streak_on(12) == 3);
    CHECK(diary.modes.at("pirate") == 1);
}

TEST_CASE("a streak counts a day once, lasts through today, and ends with a day missed") {
    PlayedDays days;
    for (const Day day : {100, 101, 101, 102}) days.add({day, day});
    CHECK(days.streak_on(102) == 3);
    CHECK(days.streak_on(103) == 3);
    CHECK(days.streak_on(104) == 0);
    days.add({104, 104});
    CHECK(days.streak_on(104) == 1);
}

TEST_CASE("a clock that was years ahead or behind for a day breaks no streak") {
    PlayedDays days;
    for (const Day day : {100, 101, 5000, 3, 102}) days.add({day, day});
    CHECK(days.streak_on(102) == 3);
    CHECK(days.streak_on(101) == 2);
}

TEST_CASE("the day's seed is its UTC date, whatever the clock says") {
    constexpr double kLeapDayMs = 1'709'164'800'000;
    CHECK(date_text(day_at(kLeapDayMs - 1)) == "2024-02-28");
    CHECK(daily_setup(GameId::Pirate, day_at(kLeapDayMs)).seed == 20'240'229);
    CHECK(daily_setup(GameId::Pirate, day_at(kLeapDayMs + host::kDayMs - 1)).seed == 20'240'229);
    CHECK(daily_setup(GameId::Pirate, 0).rules == newest_rules(GameId::Pirate));
    CHECK(date_text(day_at(-5)) == "1970-01-01");
    CHECK(date_text(day_at(1e300)) == "9999-12-31");
}

}  // namespace
}  // namespace menagerie::app
