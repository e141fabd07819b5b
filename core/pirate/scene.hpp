// What a picture of the voyage needs beyond its actors.
#pragma once

#include "core/arena/scene.hpp"
#include "core/pirate/world.hpp"

namespace menagerie {
namespace pirate {

// A build without the voyage has room only for `arena`. In a classic game the rest is all zero.
struct VoyageScene {
    ArenaScene arena;
    uint8_t deck;
    uint8_t kills_needed;
    bool is_boarding;
    uint8_t captain_health;  // while he is out
    RunAhead run;            // of the dash that he aims
};

constexpr bool kHasVoyage = World::kNewestRules >= 2;
constexpr uint8_t kSceneBytes = kHasVoyage ? sizeof(VoyageScene) : sizeof(ArenaScene);

}  // namespace pirate
}  // namespace menagerie
