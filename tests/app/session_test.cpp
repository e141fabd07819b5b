#include "app/session.hpp"

#include <doctest/doctest.h>

#include "app/catalog/catalog.hpp"
#include "app/recording/bot.hpp"

namespace menagerie::app {
namespace {

host::Recording new_game(GameId game) { return host::recording_from(Setup{game, 5}); }

bool replays_exactly(const Session& session) {
    const auto read_back = host::parse_recording(host::to_text(session.recording()));
    return read_back && fingerprint(host::last_world(*read_back)) == fingerprint(session.world());
}

TEST_CASE("a session's recording leads to its world, with taps, holds and edits") {
    Session session(new_game(GameId::Pirate));
    session.hold(bit_of(Button::Fire));
    session.hold(0);
    session.run(3);
    CHECK(session.world().pirate.bullet.state == pirate::BulletState::Flying);
    session.hold(bit_of(Button::Left));
    session.run(400);
    const uint8_t health = host::catalog(GameId::Pirate).find_field("pirate.health").value();
    CHECK(session.set_field(health, 40));
    CHECK_FALSE(session.set_field(health, 101));
    session.run(2000);
    CHECK(session.tick() == 2403);
    CHECK(session.world().pirate.pirate.at.x < pirate::kPirateStart.x);
    CHECK(replays_exactly(session));
}

TEST_CASE("queued actions reach Eva one a tick, and a year passes at once") {
    Session session(new_game(GameId::Pet));
    session.queue(Action::Feed);
    session.queue(Action::Summon);  // not hers
    session.queue(Action::Clean);
    session.run(1);
    CHECK(session.world().pet.useless_actions == 1);
    session.run(1);
    CHECK(session.world().pet.useless_actions == 2);
    constexpr uint64_t kYear = uint64_t{365} * 24 * 3600 * 1000;
    CHECK(session.run(kYear) == kYear);
    CHECK(replays_exactly(session));
}

TEST_CASE("a happening has the action of its own tick, and the world before its row acts") {
    Session session(new_game(GameId::Pet));
    session.queue(Action::Spank);
    session.run(600'000);
    const std::vector<Happening> all = session.happenings_after(0);
    REQUIRE(all.size() > 2);
    CHECK(all[0].enters(pet::kMood, pet::Mood::Angry));
    CHECK(all[0].world.pet.mood == pet::Mood::Content);
    CHECK(all[1].is_cue());
    CHECK(all[1].action == Action::Spank);
    CHECK(all[2].action == Action::None);
    CHECK(session.happenings_after(session.happening_count()).empty());

    session.restart(new_game(GameId::Pet));
    for (size_t count = 0; count <= Session::kMostHappenings; ++count) session.queue(Action::Clean);
    session.run(1000);
    CHECK(session.happenings_after(0).size() == Session::kMostHappenings);
    session.watch(session.recording(), 5);
    CHECK(session.happenings_after(0).empty());
}

TEST_CASE("a listener stops a run at the tick of its event") {
    Session session(new_game(GameId::Pet));
    uint64_t heard_at = 0;
    const int listener = session.listen([&](Event) {
        heard_at = session.tick();
        session.stop();
    });
    const uint64_t ran = session.run(100'000);
    CHECK(ran == heard_at);
    CHECK(session.recording().end == heard_at);
    session.forget(listener);
    CHECK(session.run(100'000) == 100'000);
}

TEST_CASE("watching from any tick, with stops, ends where the recording does") {
    const host::Recording won = host::let_bot_play({GameId::Pirate, 2});
    Session session(new_game(GameId::Pet));
    session.listen([&](Event) { session.stop(); });
    for (const uint64_t tick : {uint64_t{0}, won.lines[40].tick, won.lines[40].tick + 1}) {
        session.watch(won, tick);
        session.hold(bit_of(Button::Up));  // the player has no say
        while (session.is_running()) session.run(5000);
        CHECK(fingerprint(session.world()) == fingerprint(host::last_world(won)));
        CHECK(replays_exactly(session));
    }
}

TEST_CASE("real time becomes ticks at the session's speed, with no fraction lost") {
    Session session(new_game(GameId::Dragon));
    session.speed = 0.125;
    for (int frame = 0; frame < 100; ++frame) session.pass_time(4);
    CHECK(session.tick() == 50);
    session.pass_time(-1000);
    session.paused = true;
    session.pass_time(1000);
    CHECK(session.tick() == 50);
}

}  // namespace
}  // namespace menagerie::app
