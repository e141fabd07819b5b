// The one-bit art and the tunes. The chip draws with the same code, as live_test.cpp shows.
#include <doctest/doctest.h>

#include <set>

#include "core/mono/canvas.hpp"
#include "core/sound/tunes.hpp"
#include "tests/firmware/figures.hpp"

using namespace menagerie;
using namespace menagerie::testing;

namespace {

MENAGERIE_SHEET(kLopsided, R"(
#.. ##.
##. .#.
... ...
... ...
... ...
... ...
... ...
... ...
..# ###
)");
MENAGERIE_SHEET(kSymmetrical, R"(
#.#.#
.#.#.
)");

// The lit pixels of a whole screen.
std::set<std::pair<int, int>> lit_by(const std::function<void(mono::Page&)>& draw) {
    std::set<std::pair<int, int>> lit;
    for (uint8_t top = 0; top < mono::kHeight; top += mono::kPageHeight) {
        mono::Page page{top, {}};
        draw(page);
        for (int x = 0; x < mono::kWidth; ++x) {
            for (int y = 0; y < mono::kPageHeight; ++y) {
                if (board::has_bit(page.columns[x], y)) lit.insert({x, top + y});
            }
        }
    }
    return lit;
}

// What shows within 9 pixels of a place in the world.
std::vector<bool> around(const Picture& picture, Point at) {
    std::vector<bool> patch;
    for (int y = -9; y <= 9; ++y) {
        for (int x = -9; x <= 9; ++x) {
            patch.push_back(board::is_lit(picture, pixel_of(at.x) + kStageOriginX + x,
                                          pixel_of(at.y) + kStageOriginY + y));
        }
    }
    return patch;
}

}  // namespace

TEST_CASE("a sprite lands where it is put, at any height, mirrored or cut by an edge") {
    using Pixels = std::set<std::pair<int, int>>;
    for (int y = -6; y < 70; ++y) {
        for (const int x : {0, 50, 127}) {
            const auto on_screen = [&](const Pixels& offsets) {
                Pixels pixels;
                for (const auto& [right, down] : offsets) {
                    if (x + right >= 0 && x + right < 128 && y + down >= 0 && y + down < 64) {
                        pixels.insert({x + right, y + down});
                    }
                }
                return pixels;
            };
            const auto drawn = [&](mono::Sheet sheet, uint8_t frame) {
                return lit_by([&](mono::Page& page) {
                    draw_sprite(page, sheet, frame, x, static_cast<int8_t>(y));
                });
            };
            REQUIRE(drawn(kLopsided, 0) == on_screen({{-1, -4}, {-1, -3}, {0, -3}, {1, 4}}));
            REQUIRE(drawn(kLopsided, 1 + mono::kMirrored) ==
                    on_screen({{1, -4}, {0, -4}, {0, -3}, {-1, 4}, {0, 4}, {1, 4}}));
            REQUIRE(drawn(kSymmetrical, 0) ==
                    on_screen({{-2, -1}, {0, -1}, {2, -1}, {-1, 0}, {1, 0}}));
        }
    }
    CHECK(sizeof kSymmetricalPacked == mono::kHeaderBytes + 3);
}

TEST_CASE("every mood, age, answer, need and score of Eva looks different") {
    Scene plain{};
    build_scene(plain, make_eva(1).world);
    std::set<Picture> pictures{picture_of(plain)};
    std::set<std::vector<bool>> faces;
    const auto check_new = [&](const std::function<void(PetScene&)>& change) {
        Scene scene = plain;
        change(scene.pet);
        CHECK(pictures.insert(picture_of(scene)).second);
        return picture_of(scene);
    };
    for (uint8_t mood = 0; mood < count_of<pet::Mood>(); ++mood) {
        const Picture picture = check_new([&](PetScene& eva) {
            eva.mood = static_cast<pet::Mood>(mood);
            eva.health = mood == index_of(plain.pet.mood) ? 6 : 5;
        });
        faces.insert(around(picture, {pixels(50), pixels(36)}));
    }
    CHECK(faces.size() == count_of<pet::Mood>());
    check_new([](PetScene& eva) { eva.growth = pet::Growth::Child; });
    for (const pet::Form form : {pet::Form::Radiant, pet::Form::Cosy, pet::Form::Scruffy}) {
        check_new([&](PetScene& eva) {
            eva.growth = pet::Growth::Adult;
            eva.form = form;
        });
    }
    for (uint8_t action = 1; action <= index_of(Action::Clean); ++action) {
        check_new([&](PetScene& eva) { eva.answer = static_cast<Action>(action); });
    }
    for (const uint8_t need : {kNeedsFood, kStarving, kNeedsToilet, kMessy, kSick}) {
        check_new([&](PetScene& eva) { eva.needs = need; });
    }
    check_new([](PetScene& eva) { eva.happiness = 10; });
    check_new([](PetScene& eva) { eva.discipline = 0; });
    check_new([](PetScene& eva) { eva.life = pet::Life::Fainted; });
    check_new([](PetScene& eva) { eva.life = pet::Life::Gone; });
}

TEST_CASE("every state of the cleric and the dragon, and every message, looks different") {
    AnyWorld plain{};
    start(plain, {GameId::Dragon, 1});
    std::set<Picture> pictures{picture_of(plain)};
    const auto check_new = [&](const std::function<void(dragon::World&)>& change) {
        AnyWorld world = plain;
        change(world.dragon);
        CHECK(pictures.insert(picture_of(world)).second);
    };
    using dragon::DragonState;
    using dragon::OwnerState;
    for (const OwnerState state :
         {OwnerState::Feed, OwnerState::StandBy, OwnerState::Heal, OwnerState::Fight}) {
        check_new([&](dragon::World& world) { world.owner.state = state; });
    }
    for (const DragonState state : {DragonState::Hungry, DragonState::Protect}) {
        check_new([&](dragon::World& world) { world.dragon.state = state; });
    }
    for (const Message message : {Message::MonsterSeen, Message::AllClear, Message::Hungry}) {
        check_new([&](dragon::World& world) {
            world.bubble = message;
            world.bubble_timer = 1;
        });
    }
}

TEST_CASE("a ghost in a state that has no art yet is still drawn") {
    AnyWorld world{};
    start(world, {GameId::Pirate, 1});
    const Picture without = picture_of(world);
    pirate::Ghost& ghost = world.pirate.ghosts[0];
    ghost.at = {pixels(60), pixels(40)};
    ghost.health = 100;
    ghost.state = pirate::GhostState::Wander;
    const Picture wandering = picture_of(world);
    ghost.state = static_cast<pirate::GhostState>(count_of<pirate::GhostState>());
    CHECK(picture_of(world) == wandering);
    CHECK(wandering != without);
}

TEST_CASE("P12: the display receives every animation of the pirate game") {
    using namespace pirate;
    Rig rig;
    rig.play(GameId::Pirate);
    AnyWorld calm{};
    start(calm, {GameId::Pirate, 1});
    calm.pirate.kills = kKillsToOpenDoor - 1;
    constexpr Point kElsewhere{pixels(60), pixels(36)};
    constexpr Point kInShelter{pixels(12), pixels(40)};

    // Holds the world still but for its clock, so that only the animation moves.
    using Film = std::set<std::vector<bool>>;
    const auto film = [&](Point at, uint8_t buttons, const std::function<void(World&, int)>& pose) {
        Film frames;
        rig.hold(buttons, 20);
        for (int beat = 0; beat < 16; ++beat) {
            AnyWorld world = calm;
            world.pirate.base.tick.low = 32 * beat;
            pose(world.pirate, beat);
            const uint64_t wanted = rig.display().frames() + 2;
            while (rig.display().frames() < wanted) {
                rig.board.run_until_asleep();  // so that a tick comes before the next picture
                rig.poke(world);
                rig.wait(1);
            }
            frames.insert(around(rig.display().picture(), at));
        }
        return frames;
    };
    const auto as_it_is = [](World&, int) {};
    const auto healing = [&](World& world, int) {
        world.pirate.at = kInShelter;
        world.pirate.health = 30;
    };
    const auto bullet = [&](BulletState state) {
        return [=](World& world, int beat) {
            world.bullet = {state, kElsewhere, Heading::Still, false, uint16_t(280 - 16 * beat)};
        };
    };
    const Film standing = film(kPirateStart, 0, as_it_is);
    const Film left = film(kPirateStart, kLeft, as_it_is);
    const Film right = film(kPirateStart, kRight, as_it_is);
    CHECK(standing.size() == 1);
    CHECK(left.size() >= 2);
    CHECK(right.size() >= 2);
    CHECK(left != right);
    CHECK(film(kPirateStart, 0, [](World& world, int) { world.pirate.struck = true; }).size() >= 2);
    CHECK(film(kInShelter, 0, healing).size() >= 4);
    CHECK(film(kProtectorPost, 0, healing).size() >= 4);
    CHECK(film(kElsewhere, 0, bullet(BulletState::Flying)).size() >= 2);
    CHECK(film(kElsewhere, 0, bullet(BulletState::Exploding)).size() >= 3);
    CHECK(film(kElsewhere, 0, [&](World& world, int) {
              Ghost& ghost = world.ghosts[0];
              ghost.state = GhostState::Wander;
              ghost.health = 100;
              ghost.at = kElsewhere;
              ghost.heading = Heading::Still;
              ghost.timer = 999;
          }).size() >= 2);
}

TEST_CASE("every cue has a tune of its own that a piezo can play") {
    std::set<std::vector<int>> melodies;
    for (uint8_t cue = 1; cue < count_of<Cue>(); ++cue) {
        std::vector<int> melody;
        for (uint8_t i = 0; tunes::note_of(static_cast<Cue>(cue), i).ticks != 0; ++i) {
            const int half_period_us = tunes::note_of(static_cast<Cue>(cue), i).half_period_us;
            CHECK((half_period_us == 0 || (half_period_us > 120 && half_period_us < 4000)));
            melody.push_back(half_period_us);
        }
        CHECK(melody.size() >= 2);
        CHECK(melodies.insert(melody).second);
    }
    CHECK(tunes::note_of(Cue::None, 0).ticks == 0);
    CHECK(500'000.0 / tunes::note_of(Cue::Call, 0).half_period_us ==
          doctest::Approx(1760).epsilon(0.005));  // A6
}

TEST_CASE("a shot does not cut off a fanfare, but a fanfare cuts off a shot") {
    const auto first_note = [](Cue first, Cue second) {
        tunes::Player player;
        player.play(first);
        player.tick();
        player.play(second);
        player.tick();
        return player.half_period_us();
    };
    CHECK(first_note(Cue::Win, Cue::Shot) == tunes::note_of(Cue::Win, 0).half_period_us);
    CHECK(first_note(Cue::Shot, Cue::Win) == tunes::note_of(Cue::Win, 0).half_period_us);
}
