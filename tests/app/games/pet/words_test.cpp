#include "app/games/pet/words.hpp"

#include <doctest/doctest.h>

#include <set>

#include "app/catalog/catalog.hpp"
#include "app/front_end.hpp"
#include "app/games/pet/moods.hpp"
#include "app/gfx/packed.hpp"
#include "app/gfx/raster.hpp"
#include "app/recording/replay.hpp"
#include "app/text/text_file.hpp"

namespace menagerie::app {
namespace {

pet::World eva_of_version_2() {
    return host::first_world(
               *host::parse_recording("menagerie 1\ngame pet\nrules 2\nseed 1\n0 end\n"))
        .pet;
}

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

TEST_CASE("each form has a body, and a line of her own in every mood") {
    pet::World eva = eva_of_version_2();
    eva.growth = pet::Growth::Adult;
    std::set<std::string_view> said;
    for (uint8_t form = 1; form < count_of<pet::Form>(); ++form) {
        eva.form = static_cast<pet::Form>(form);
        CHECK_FALSE(svg_of("pet/body-" + host::lower_case(host::name_of(eva.form))).empty());
        for (uint8_t mood = 0; mood < count_of<pet::Mood>(); ++mood) {
            eva.mood = static_cast<pet::Mood>(mood);
            CHECK(said.insert(small_talk(eva).front()).second);
        }
    }
}

TEST_CASE("each thing has a picture, and she names it when she unwraps it") {
    pet::World eva = eva_of_version_2();
    for (; eva.things < count_of<pet::Thing>(); ++eva.things) {
        const pet::Thing thing = next_thing(eva);
        CHECK(index_of(thing) == eva.things);
        CHECK_FALSE(svg_of(sprite_of(thing)).empty());
        CHECK(host::lower_case(std::string(words_of(thing).thanks))
                  .starts_with(words_of(thing).name));
    }
    CHECK(next_thing(eva) == pet::Thing::Flowers);
}

TEST_CASE("only a Child tells which way she leans") {
    pet::World eva = eva_of_version_2();
    eva.tickles = 9;
    CHECK(describe_leaning(eva).empty());
    eva.growth = pet::Growth::Child;
    CHECK(describe_leaning(eva) == "Leaning Giggly");
    CHECK(small_talk(eva).front() == "When I'm big, I'll tell jokes!");
}

TEST_CASE("a drowsy Eva wants the light out, and a sleeping one wants nothing") {
    AnyWorld world;
    start(world, {GameId::Pet, 1});
    pet::World& eva = world.pet = eva_of_version_2();
    eva.hunger = pet::Hunger::Hungry;
    eva.mood = pet::Mood::Sad;
    eva.sleep = pet::Sleep::Drowsy;
    CHECK(is_called_for(eva, pet::Care::Lights));
    CHECK(front_end_of(GameId::Pet).call_of(world, "Pip"));

    eva.sleep = pet::Sleep::Asleep;
    for (int care = 1; care <= care_count(eva); ++care)
        CHECK_FALSE(is_called_for(eva, static_cast<pet::Care>(care)));
    CHECK_FALSE(front_end_of(GameId::Pet).call_of(world, "Pip"));
    CHECK(describe_eva(eva, "Pip") == "Pip is asleep. Caring for her now would wake her.");

    eva.life = pet::Life::Fainted;
    CHECK(is_called_for(eva, pet::Care::Medicine));
}

TEST_CASE("her window has a dawn, a day, a dusk and a night") {
    pet::World eva = eva_of_version_2();
    std::string day;
    for (eva.hour = 0; eva.hour < 24; ++eva.hour) day += "a-un"[index_of(daytime_of(eva))];
    CHECK(day == "nnnnnnaa----------uunnnn");
}

}  // namespace
}  // namespace menagerie::app
