#include "app/inspector/control.hpp"

#include <doctest/doctest.h>

#include "app/catalog/words.hpp"
#include "app/inspector/lessons.hpp"
#include "app/recording/bot.hpp"

namespace menagerie::app::inspector {
namespace {

// One of the player's games with the inspector open on it, as the App would run the two.
struct Bench {
    explicit Bench(GameId game) : own(host::recording_from(Setup{game, 1})) {
        transport.set_players(&own);
        catch_up();
    }

    // Reading and searching take as many frames as the machine needs.
    void catch_up() {
        do {
            control.follow();
        } while (transport.is_reading() || transport.wanted_tick() || control.is_searching());
    }
    void frames(int count, double milliseconds = 16) {
        for (; count > 0; --count) {
            transport.shown()->pass_time(milliseconds);
            catch_up();
        }
    }
    void seek(uint64_t tick) {
        control.seek(tick);
        catch_up();
    }

    uint8_t field(std::string_view name) const {
        return control.catalog().find_field(name).value_or(kByteMax);
    }
    uint64_t tick() const { return control.session().tick(); }
    bool replays_exactly() const {
        const auto saved = host::parse_recording(to_text(control.session().recording()));
        return saved && fingerprint(last_world(*saved)) == fingerprint(control.world());
    }

    Session own;
    PastGames past;
    Transport transport{past};
    Control control{transport};
};

Breakpoint on_protect() {
    return {host::catalog(GameId::Dragon).machines[dragon::kDragon].table, Breakpoint::On::State,
            index_of(dragon::DragonState::Protect)};
}

TEST_CASE("watching changes neither the fingerprint nor the recording of any game") {
    for (const GameId game : host::games()) {
        Bench bench(game);
        Session alone(host::recording_from(Setup{game, 1}));
        for (Session* session : {&bench.own, &alone}) {
            const std::shared_ptr<host::Bot> bot = host::make_bot(game, 2);
            session->drive([bot](const AnyWorld& world) { return bot->decide(world); });
        }
        for (int frame = 0; frame < 300; ++frame) {
            bench.frames(1, 200);
            bench.control.log();
            alone.pass_time(200);
        }
        CHECK_FALSE(bench.control.log().empty());
        CHECK(bench.transport.own() == nullptr);
        CHECK(fingerprint(bench.own.world()) == fingerprint(alone.world()));
        CHECK(to_text(bench.own.recording()) == to_text(alone.recording()));
    }
}

TEST_CASE("a breakpoint on a state stops on the tick that enters it, at any speed") {
    for (const int faster : {0, 99}) {
        Bench bench(GameId::Dragon);
        bench.control.flip_breakpoint(on_protect());
        if (faster != 0) bench.control.change_speed(faster);
        bench.frames(400, 100);
        CHECK_FALSE(bench.control.is_running());
        CHECK(bench.control.notice() ==
              "Breakpoint. Dragon: Move → Protect, the owner saw a monster");
        CHECK(bench.control.machine().name == "dragon");
        CHECK(bench.control.world().dragon.dragon.state == dragon::DragonState::Protect);
        CHECK(bench.replays_exactly());
        bench.seek(bench.tick() - 1);
        CHECK(bench.control.world().dragon.dragon.state == dragon::DragonState::Move);
    }
}

TEST_CASE("a breakpoint on a row stops each machine that shares the table, until it is removed") {
    Bench bench(GameId::Pirate);
    const Breakpoint appears{bench.control.catalog().machines[pirate::kGhost0].table,
                             Breakpoint::On::Row, 0};
    bench.control.flip_breakpoint(appears);
    for (const char* ghost : {"ghost0", "ghost1"}) {
        bench.frames(100);
        CHECK(bench.control.machine().name == ghost);
        bench.transport.run();
    }
    bench.control.flip_breakpoint(appears);
    bench.frames(100);
    CHECK(bench.control.is_running());
    CHECK(bench.control.notice().empty());
}

TEST_CASE("stepping goes one tick, or to the next transition, or says that none is coming") {
    Bench bench(GameId::Pirate);
    bench.control.step_tick();
    bench.frames(3);
    CHECK(bench.tick() == 1);
    bench.control.step_to_transition();
    CHECK(bench.control.notice().starts_with("Ghost0: Absent → Wander"));
    CHECK(bench.control.log().back().tick == bench.tick());
    for (int step = 0; step < 8; ++step) bench.control.step_to_transition();
    CHECK(bench.control.notice() == "No transition is coming without some input.");
    CHECK(bench.tick() < 2000);
}

TEST_CASE("speeds run from a tenth to an hour a second") {
    Bench bench(GameId::Pet);
    bench.control.change_speed(-99);
    bench.frames(10, 100);
    CHECK(bench.tick() == 100);
    bench.control.change_speed(99);
    bench.frames(1, 100);
    CHECK(bench.tick() == 360'100);
}

TEST_CASE("after a rewind the game replays what came next, and then is the player's again") {
    Bench bench(GameId::Pirate);
    bench.frames(50);
    bench.own.hold(bit_of(Button::Left));
    bench.frames(50);
    const uint32_t before = fingerprint(bench.own.world());
    bench.seek(400);
    bench.transport.run();
    bench.frames(1, 5000);
    CHECK(fingerprint(bench.control.world()) == before);
    CHECK(bench.control.session().watched() == nullptr);
}

TEST_CASE("an edit after a rewind drops the old future, and the player's game carries on from it") {
    Bench bench(GameId::Dragon);
    bench.frames(100, 100);
    bench.seek(1000);
    CHECK_FALSE(bench.control.set_field(bench.field("dragon.health"), 101));
    CHECK(bench.control.timeline().recording().end == 10'000);
    CHECK(bench.control.set_field(bench.field("dragon.health"), 40));
    CHECK(bench.control.timeline().recording().end == 1000);
    REQUIRE(bench.past.all().size() == 1);
    CHECK(bench.past.all().front().recording.end == 10'000);
    bench.control.act(Action::Summon);
    bench.transport.run();
    bench.frames(10);
    CHECK(to_text(bench.control.session().recording())
              .ends_with("1000 set dragon.health 40\n1000 tap summon\n1161 end\n"));
    CHECK(bench.replays_exactly());

    const uint32_t experiment = fingerprint(bench.control.world());
    bench.transport.leave_copy();
    CHECK(fingerprint(bench.own.world()) == experiment);
}

TEST_CASE("a game stays marked as rewound until it is restarted, and looking does not mark it") {
    Bench bench(GameId::Pirate);
    const auto marked_after = [&](const std::function<void()>& command) {
        bench.frames(10);
        command();
        bench.transport.leave_copy();
        return bench.own.marks.was_rewound;
    };
    CHECK_FALSE(marked_after([&] { bench.transport.pause(); }));
    CHECK_FALSE(marked_after([&] { bench.seek(10); }));
    CHECK(marked_after([&] {
        bench.seek(10);
        bench.control.take_over();
    }));
    CHECK(marked_after([&] { bench.transport.pause(); }));
    bench.own.restart(host::recording_from(Setup{GameId::Pirate, 2}));
    CHECK_FALSE(marked_after([&] { bench.transport.pause(); }));
}

TEST_CASE("a game that was restarted meanwhile is not overwritten by its old copy") {
    Bench bench(GameId::Dragon);
    bench.frames(10);
    bench.transport.pause();
    bench.own.restart(host::recording_from(Setup{GameId::Dragon, 9}));
    bench.transport.leave_copy();
    CHECK(bench.own.recording().setup.seed == 9);
}

TEST_CASE("no command touches the saved pet") {
    const std::function<void(Bench&)> commands[] = {
        [](Bench& bench) { bench.seek(10); },
        [](Bench& bench) { bench.transport.pause(); },
        [](Bench& bench) { bench.control.step_tick(); },
        [](Bench& bench) { bench.control.step_to_transition(); },
        [](Bench& bench) { bench.control.change_speed(99); },
        [](Bench& bench) { bench.control.act(Action::Spank); },
        [](Bench& bench) { bench.control.set_field(bench.field("health"), 0); },
    };
    for (const auto& command : commands) {
        Bench bench(GameId::Pet);
        bench.frames(10);
        const std::string before = to_text(bench.own.recording());
        command(bench);
        bench.frames(10);
        CHECK(bench.transport.source() == Transport::Source::Copy);
        bench.transport.leave_copy();
        CHECK(to_text(bench.own.recording()) == before);
        CHECK_FALSE(bench.own.paused);
        CHECK(bench.own.speed == 1);
    }
}

TEST_CASE("looking back and leaving gives the whole game back, with what was played on the copy") {
    Bench bench(GameId::Dragon);
    bench.frames(50, 100);
    bench.control.change_speed(0);
    bench.frames(50, 100);
    const uint32_t latest = fingerprint(bench.control.world());
    bench.seek(700);
    bench.control.step_tick();
    bench.transport.leave_copy();
    CHECK(bench.own.tick() == 10'000);
    CHECK(fingerprint(bench.own.world()) == latest);
    CHECK(bench.past.all().empty());
}

TEST_CASE("a breakpoint takes no tick from the player's game") {
    Bench bench(GameId::Dragon);
    bench.control.flip_breakpoint(on_protect());
    bench.frames(1, 60'000);
    CHECK(bench.own.tick() == bench.tick());
    bench.transport.leave_copy();
    CHECK_FALSE(bench.own.marks.was_rewound);
}

TEST_CASE("a game that is played stops on the tick that ends it, however fast it runs") {
    Bench bench(GameId::Dragon);
    bench.control.change_speed(99);
    bench.frames(10, 1000);
    REQUIRE(is_finished(bench.control.world()));
    bench.seek(bench.tick() - 1);
    CHECK_FALSE(is_finished(bench.control.world()));
}

TEST_CASE("a lesson can be played again, and gives back the copy or the recording beneath it") {
    const host::Recording& lesson = lessons().front().recording;
    for (const bool watches : {false, true}) {
        Bench bench(GameId::Pet);
        bench.frames(10);
        if (watches) bench.transport.watch(host::let_bot_play({GameId::Pirate, 1}));
        bench.seek(100);
        const uint32_t before = fingerprint(bench.control.world());
        bench.transport.start_lesson(lesson);
        bench.frames(2, 60'000);
        CHECK(bench.tick() == lesson.end);
        bench.control.run_or_pause();
        CHECK(bench.tick() == 0);
        bench.transport.end_lesson();
        bench.frames(10);
        CHECK(fingerprint(bench.control.world()) == before);
        CHECK(bench.own.tick() == 160);
        CHECK(bench.past.all().empty());
    }
}

}  // namespace
}  // namespace menagerie::app::inspector
