#include "app/games/pet/words.hpp"

#include <doctest/doctest.h>

#include <set>

#include "app/games/pet/moods.hpp"
#include "app/gfx/packed.hpp"
#include "app/gfx/raster.hpp"

namespace menagerie::app {
namespace {

TEST_CASE("each mood has its own face, motion and lines") {
    std::set<std::string_view> said;
    std::set<std::string_view> faces;
    std::set<Posture (*)(const Stage&)> motions;
    for (uint8_t index = 0; index < count_of<pet::Mood>(); ++index) {
        const auto mood = static_cast<pet::Mood>(index);
        CHECK_FALSE(svg_of("pet/face-" + std::string(look_of(mood).face)).empty());
        CHECK(faces.insert(look_of(mood).face).second);
        CHECK(motions.insert(look_of(mood).motion).second);
        for (const std::string_view line : lines_of(mood)) CHECK(said.insert(line).second);
    }
}

TEST_CASE("a screen reader is told her mood and every need") {
    AnyWorld world;
    start(world, {GameId::Pet, 1});
    world.pet.hunger = pet::Hunger::Hungry;
    world.pet.sickness = pet::Sickness::Sick;
    CHECK(describe_eva(world.pet, "Pip") == "Pip is Content. She is sick. She is hungry.");
    world.pet.life = pet::Life::Fainted;
    CHECK(describe_eva(world.pet, "Pip") == "Pip has fainted.");
}

}  // namespace
}  // namespace menagerie::app
