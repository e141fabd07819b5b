// What the fuzzers demand of anything that a parser accepts.
#pragma once

#include <cstdlib>

#include "app/recording/pet_code.hpp"
#include "core/scene.hpp"

namespace menagerie::fuzz {

inline void require(bool holds) {
    if (!holds) std::abort();
}

// It plays on, can be drawn, and then saves and loads as itself.
inline void check_playable(host::Save save) {
    Sink quiet;
    advance(save.world, {bit_of(Button::Fire), Action::Medicine}, to_ticks(20), quiet);
    Scene scene{};
    build_scene(scene, save.world);
    const auto again = host::parse_code(host::to_code_file(save));
    require(again && host::to_bytes(*again) == host::to_bytes(save) && again->name == save.name);
}

}  // namespace menagerie::fuzz
