// The numbers that float up from a blow come from events. These hold them to what the rules do.
#include <doctest/doctest.h>

#include <map>

#include "app/games/dragon/view.hpp"
#include "app/games/pirate/view.hpp"
#include "app/recording/bot.hpp"
#include "app/session.hpp"

namespace menagerie::app {
namespace {

using ByMachine = std::map<uint8_t, int>;

ByMachine healths_in(const AnyWorld& world) {
    Scene scene;
    build_scene(scene, world);
    ByMachine healths;
    for (const Actor& actor : std::span(scene.arena.actors, scene.arena.actor_count)) {
        if (actor.figure != Figure::Bullet) healths[actor.machine] = actor.health;
    }
    return healths;
}

// Plays a whole game a tick at a time, and returns how many blows it had.
int check_blows(const host::Recording& recording, const ArenaLook& look) {
    const GameId game = recording.game();
    Session session;
    session.watch(recording);
    int count = 0;
    while (session.is_running()) {
        const ByMachine before = healths_in(session.world());
        const uint64_t seen = session.happening_count();
        session.run(1);
        ByMachine shown;
        bool heals = false;
        for (const Happening& happening : session.happenings_after(seen)) {
            if (const std::optional<Blow> blow = look.blow_of(happening))
                shown[blow->machine] += blow->health_lost;
            heals |= game == GameId::Dragon
                         ? happening.works_in(dragon::kOwner, dragon::OwnerState::Heal)
                         : happening.works_in(pirate::kProtector, pirate::ProtectorState::Heal);
        }
        if (heals) continue;  // the loss in such a tick is not that of the blow alone
        for (const auto& [machine, health] : healths_in(session.world())) {
            const int lost =
                before.contains(machine) ? std::max(before.at(machine) - health, 0) : 0;
            if (lost == 0 && shown[machine] == 0) continue;
            CAPTURE(session.tick());
            // The quest's last breath shows its whole strength.
            const dragon::World& quest = session.world().dragon;
            if (game == GameId::Dragon && has_rules<2>(quest) && machine < dragon::kOwner &&
                health == 0 && quest.dragon.breath_timer == dragon::kBreathPeriodTicks) {
                REQUIRE(shown[machine] == breath_damage(quest, quest.monsters[machine]));
                REQUIRE(shown[machine] >= lost);
            } else {
                REQUIRE(shown[machine] == lost);
            }
            ++count;
        }
    }
    return count;
}

TEST_CASE("each blow shows the health that it took, and no health goes without one") {
    CHECK(check_blows(host::let_bot_play({GameId::Dragon, 1}), kDragonLook) > 100);
    CHECK(check_blows(host::let_bot_play({GameId::Pirate, 1}), kPirateLook) > 50);
}

host::Recording recording_of(const std::string& lines) {
    const auto parsed = host::parse_recording("menagerie 1\nrules 2\nseed 1\n" + lines);
    REQUIRE(parsed);
    return *parsed;
}

TEST_CASE("blows show true numbers under ranks, and from a champion's charge") {
    CHECK(check_blows(host::let_bot_play({.game = GameId::Dragon, .seed = 1, .rules = 2}),
                      kDragonLook) > 100);
    // Nobody steers here, so the charges land.
    CHECK(
        check_blows(recording_of("game dragon\n0 set rank.hide 5\n0 set rank.fire 3\n900000 end\n"),
                    kDragonLook) > 100);
}

TEST_CASE("blows show true numbers on the voyage, to the captain and from him") {
    CHECK(check_blows(host::let_bot_play({.game = GameId::Pirate, .seed = 1, .rules = 2}),
                      kPirateLook) > 200);
    CHECK(check_blows(
              recording_of("game pirate\n0 set deck 5\n0 set captain.state Stalk\n60000 end\n"),
              kPirateLook) > 2);
}

}  // namespace
}  // namespace menagerie::app
