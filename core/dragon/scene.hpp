// What a picture of the quest needs beyond its actors.
#pragma once

#include "core/arena/scene.hpp"
#include "core/dragon/world.hpp"

namespace menagerie {
namespace dragon {

// A build without the quest has room only for `arena`. In a classic game the rest is all zero.
struct QuestScene {
    ArenaScene arena;
    bool is_quest;
    // The pair of relics. The place of the first is that of the Relic actor.
    Boon first_boon;
    Boon second_boon;
    uint8_t second_x;
    uint8_t second_y;
    Ranks ranks;
    RunAhead run;  // of a champion that winds up
};

constexpr bool kHasQuest = World::kNewestRules >= 2;
constexpr uint8_t kSceneBytes = kHasQuest ? sizeof(QuestScene) : sizeof(ArenaScene);

}  // namespace dragon
}  // namespace menagerie
