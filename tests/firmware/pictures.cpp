// Writes the pictures of docs/device.md into a folder, and the Arduboy's title picture into a file.
// Each screen is what the display model received from the shipped image.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

#include <iostream>

#include "tests/firmware/eeproms.hpp"
#include "tests/firmware/figures.hpp"

namespace {

using namespace menagerie;
using namespace menagerie::testing;

void write_sheet(const std::string& path, const std::vector<Picture>& pictures, int across) {
    constexpr int kScale = 3;
    constexpr int kGap = 4;
    constexpr int kCellWidth = mono::kWidth + kGap;
    constexpr int kCellHeight = mono::kHeight + kGap;
    const int count = static_cast<int>(pictures.size());
    const int width = (across * kCellWidth + kGap) * kScale;
    const int height = ((count + across - 1) / across * kCellHeight + kGap) * kScale;
    std::vector<uint8_t> grey(static_cast<size_t>(width) * height, 70);
    for (int i = 0; i < count; ++i) {
        const int left = (i % across * kCellWidth + kGap) * kScale;
        const int top = (i / across * kCellHeight + kGap) * kScale;
        for (int y = 0; y < mono::kHeight * kScale; ++y) {
            for (int x = 0; x < mono::kWidth * kScale; ++x) {
                grey[(top + y) * width + left + x] =
                    board::is_lit(pictures[i], x / kScale, y / kScale) ? 255 : 0;
            }
        }
    }
    board::require(stbi_write_png(path.c_str(), width, height, 1, grey.data(), width) != 0,
                   "cannot write a picture");
}

void write_screen(const std::string& path, const Picture& picture) {
    std::vector<uint8_t> grey;
    for (int y = 0; y < mono::kHeight; ++y) {
        for (int x = 0; x < mono::kWidth; ++x)
            grey.push_back(board::is_lit(picture, x, y) ? 255 : 0);
    }
    board::require(stbi_write_png(path.c_str(), mono::kWidth, mono::kHeight, 1, grey.data(),
                                  mono::kWidth) != 0,
                   "cannot write a picture");
}

std::vector<Picture> screens() {
    std::vector<Picture> pictures;
    Rig rig;
    const auto shoot = [&] {
        rig.wait(40);
        pictures.push_back(rig.display().picture());
    };
    const auto play_until = [&](const std::function<bool(const AnyWorld&)>& worth_showing) {
        Picture picture{};
        while (picture == Picture{} && !is_finished(rig.arcade())) {
            rig.let_bot_play(1000, [&] {
                if (worth_showing(rig.arcade())) picture = rig.display().picture();
            });
        }
        pictures.push_back(picture);
    };
    shoot();
    rig.open(GameId::Dragon);
    shoot();
    rig.choose(console::kResume);
    play_until([](const AnyWorld& world) {
        return world.dragon.wave >= 3 && world.dragon.bubble == Message::MonsterSeen &&
               world.dragon.bubble_timer > 1380 && world.dragon.bubble_timer < 1450;
    });
    rig.play(GameId::Pet);
    rig.let_bot_play(25'000);
    shoot();
    rig.open(GameId::Pirate);
    shoot();
    rig.choose(console::kResume);
    play_until([](const AnyWorld& world) {
        return world.pirate.kills >= 2 && world.pirate.bullet.state == pirate::BulletState::Flying;
    });
    rig.open(GameId::Pet);
    shoot();
    rig.tap(kUp);
    for (const char letter : std::string_view("MOCHI")) {
        rig.tap(kUp, letter - 'A' + 1);
        rig.tap(kRight);
    }
    shoot();
    rig.tap(kFire);
    rig.choose(console::kSpeed);
    rig.tap(kUp);
    rig.tap(kFire);
    shoot();
    return pictures;
}

Picture home_of_two_games() {
    const OnBoard on_board("arduboy");
    Rig rig;
    rig.wait(100);
    return rig.display().picture();
}

// The news and the dials, her evening and night, and her egg.
std::vector<Picture> days() {
    std::vector<Picture> pictures;
    host::Save old = make_eva(1, pet::Pace::Daily, 1);
    old.name = "";
    old.world.pet.growth = pet::Growth::Child;
    EepromContents eeprom = board::Eeprom::blank();
    write_layout_1(eeprom, 0, 1, host::to_bytes(old));
    Rig rig(eeprom);
    const auto shoot = [&](unsigned after_ms = 100) {
        rig.wait(after_ms);
        pictures.push_back(rig.display().picture());
    };
    shoot();
    rig.tap(kUp, pet::kUsualBedtime - pet::kUsualHour);
    rig.tap(kFire);
    rig.tap(kLeft, 2);
    shoot();
    rig.tap(kFire);
    shoot(2500);

    AnyWorld mother = make_mother(1).world;
    mother.pet.presents = 1;
    mother.pet.things = 3;
    rig.poke(mother);
    rig.tap(kRight);
    shoot();
    rig.tap(kLeft | kRight);
    rig.tap(kRight);
    shoot();
    rig.tap(kFire);
    shoot();
    return pictures;
}

// The eight moods on the eight forms, and then each answer and ending.
std::vector<Picture> faces() {
    std::vector<Picture> pictures;
    Rig rig(eeprom_with(make_eva(1)));
    const auto shoot = [&](int body, const std::function<void(pet::World&)>& change) {
        AnyWorld world = make_eva(1).world;
        world.pet.growth = static_cast<pet::Growth>(std::min(body, 2));
        world.pet.form = static_cast<pet::Form>(std::max(body - 1, 0));
        change(world.pet);
        rig.poke(world);
        rig.wait(100);
        pictures.push_back(rig.display().picture());
    };
    for (int mood = 0; mood < count_of<pet::Mood>(); ++mood) {
        shoot(mood + 2, [&](pet::World& eva) { eva.mood = static_cast<pet::Mood>(mood); });
    }
    shoot(1, [](pet::World& eva) {
        eva.hunger = pet::Hunger::Hungry;
        eva.hunger_level = 1;
        eva.toilet = pet::Toilet::Messy;
        eva.time_to_toilet = 0;
        eva.sickness = pet::Sickness::Sick;
        eva.time_to_slacken = eva.time_to_worsen = 100;
        eva.answer = Action::Feed;
        eva.time_to_settle = 2;
    });
    shoot(0, [](pet::World& eva) {
        eva.answer = Action::Medicine;
        eva.answer_useless = true;
        eva.time_to_settle = 2;
    });
    shoot(4, [](pet::World& eva) { eva.health = 0; });
    shoot(2, [](pet::World& eva) {
        eva.health = 0;
        eva.mortal = true;
    });
    return pictures;
}

// The action image: a menu, the quest, the five decks and the captain.
std::vector<Picture> sequels() {
    const WithGame action_image(GameId::Dragon, 2);
    std::vector<Picture> pictures;
    Rig rig;
    const auto shoot = [&](AnyWorld world, const std::function<void(AnyWorld&)>& change = {}) {
        if (change) change(world);
        rig.poke(world);
        rig.wait(50);
        pictures.push_back(rig.display().picture());
    };
    rig.end_game(GameId::Dragon, 128);
    shoot(rig.arcade());
    rig.choose(console::kResume);
    shoot(crowded_quest(), [](AnyWorld& any) {
        any.dragon.ranks = {1, 2, 1};
        any.dragon.monsters[1] = any.dragon.monsters[3] = {};
    });
    shoot(crowded_quest(), [](AnyWorld& any) {
        any.dragon.ranks = {7, 10, 8};
        any.dragon.relics.first_boon = dragon::second_boon(any.dragon.relics);
        any.dragon.monsters[0] = any.dragon.monsters[1] = any.dragon.monsters[3] = {};
        any.dragon.monsters[2].state = dragon::MonsterState::Dazed;
        any.dragon.monsters[2].at = {pixels(16), pixels(20)};
        any.dragon.owner.at.x = pixels(74);
    });

    using namespace pirate;
    rig.play(GameId::Pirate);
    shoot(rig.arcade(), [](AnyWorld& any) {
        any.pirate.deck = kFleeDeck;
        any.pirate.boarding_timer = kBoardingTicks;
    });
    shoot(crowded_voyage(), [](AnyWorld& any) {
        any.pirate.deck = kAmbushDeck;
        any.pirate.ghosts[0].state = any.pirate.ghosts[2].state = GhostState::Lurk;
        any.pirate.ghosts[1].state = GhostState::Pounce;
        any.pirate.ghosts[3].state = GhostState::Wander;
        for (Ghost& ghost : any.pirate.ghosts) ghost.health = kFullHealth;
    });
    shoot(crowded_voyage());
    shoot(swelling_captain(), [](AnyWorld& any) {
        Captain& captain = any.pirate.captain;
        any.pirate.pirate.at = {pixels(36), pixels(16)};
        captain.state = CaptainState::Aim;
        captain.course = course_between(captain.at, any.pirate.pirate.at, kDashSpeed);
    });
    shoot(swelling_captain(), [](AnyWorld& any) { any.pirate.pirate.at.x = pixels(26); });
    shoot(swelling_captain(), [](AnyWorld& any) {
        any.pirate.captain.state = CaptainState::Winded;
        any.pirate.captain.health = kFullHealth / 2;
    });
    return pictures;
}

}  // namespace

int main(int count, char** arguments) {
    try {
        board::require(count == 3, "usage: device_pictures FOLDER TITLE.png");
        const std::string folder = arguments[1];
        write_sheet(folder + "/device-sequels.png", sequels(), 3);
        write_sheet(folder + "/device-screens.png", screens(), 3);
        write_sheet(folder + "/device-faces.png", faces(), 3);
        write_sheet(folder + "/device-days.png", days(), 3);
        write_screen(arguments[2], home_of_two_games());
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
