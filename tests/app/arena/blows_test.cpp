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
int check_blows(GameId game, uint32_t seed, const ArenaLook& look) {
    Session session;
    session.watch(host::let_bot_play({game, seed}));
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
            REQUIRE(shown[machine] == lost);
            ++count;
        }
    }
    return count;
}

TEST_CASE("each blow shows the health that it took, and no health goes without one") {
    CHECK(check_blows(GameId::Dragon, 1, kDragonLook) > 100);
    CHECK(check_blows(GameId::Pirate, 1, kPirateLook) > 50);
}

}  // namespace
}  // namespace menagerie::app
