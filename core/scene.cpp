#include "core/scene.hpp"

#include <string.h>

#include "core/listed.hpp"

namespace menagerie {

void build_scene(Scene& scene, const AnyWorld& world) {
    memset(&scene, 0, sizeof scene);
    scene.game = world.game;
    scene.pulse =
        static_cast<uint8_t>(static_cast<uint16_t>(basics_of(world).tick.low) / kTicksPerPulse);
    scene.outcome = outcome_of(world);
    listed::with_game(world.game, [&](auto game) {
        using World = typename decltype(game)::World;
        constexpr auto kBuild = description_of<World>().build_scene;
        constexpr bool kHasSummary = description_of<World>().scene_bytes != 0;
        constexpr size_t kCopied = kHasSummary ? 1 : sizeof(World);
        if (kHasSummary) return kBuild(scene, world_in<World>(world));
        memcpy(scene.room, world.room, kCopied);
    });
}

}  // namespace menagerie
