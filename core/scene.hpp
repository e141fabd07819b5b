// What there is to draw of a world. It is built once a frame, so that the chip can draw it a page
// at a time while the world moves on.
#pragma once

#include "core/arena/scene.hpp"
#include "core/game.hpp"

namespace menagerie {

constexpr uint16_t kTicksPerPulse = 32;

struct Scene {
    GameId game;
    Outcome outcome;
    union {
        uint8_t pulse;  // counts up every kTicksPerPulse, for animation
        uint8_t beat;   // its released name
    };
    // The game's summary of its world, or else a copy of it.
    union {
#ifndef MENAGERIE_ONLY_LISTED_GAMES
        PetScene pet;
        ArenaScene arena;
#endif
        alignas(uint32_t) uint8_t room[kSceneRoomBytes];
    };
};

template <class Summary>
Summary& summary_in(Scene& scene) {
    void* room = scene.room;
    return *static_cast<Summary*>(room);
}

template <class Summary>
const Summary& summary_in(const Scene& scene) {
    const void* room = scene.room;
    return *static_cast<const Summary*>(room);
}

void build_scene(Scene& scene, const AnyWorld& world);

}  // namespace menagerie
