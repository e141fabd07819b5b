// The second image, which holds both versions of the action games in place of Eva.
#include <doctest/doctest.h>

#include <set>

#include "native/device/transfer.hpp"
#include "tests/firmware/figures.hpp"

using namespace menagerie;
using namespace menagerie::testing;

namespace {

struct ActionImage : WithGame {
    ActionImage() : WithGame(GameId::Dragon, 2) {}
};

std::vector<uint16_t> bests_of(Rig& rig) {
    const storage::Preferences kept = rig.preferences();
    return {kept.best[0], kept.best[1], kept.best[2], kept.best[3]};
}

void change_version(Rig& rig, GameId game) {
    rig.open(game);
    rig.tap(kDown);
}

// Checks that each change to a world gives a picture that none gave before.
class Gallery {
  public:
    explicit Gallery(const AnyWorld& plain) : plain_(plain) {}

    bool is_new(const std::function<void(AnyWorld&)>& change) {
        AnyWorld world = plain_;
        change(world);
        return seen_.insert(without_panel(picture_of(world))).second;
    }

  private:
    static Picture without_panel(const Picture& picture) {
        auto screen = std::bit_cast<mono::Screen>(picture);
        for (auto& page : screen.pages) std::fill(page + kStageWidth, page + mono::kWidth, 0);
        return std::bit_cast<Picture>(screen);
    }

    AnyWorld plain_;
    std::set<Picture> seen_;
};

}  // namespace

TEST_CASE("up or down in a menu chooses the version, with its help, and a paused game waits") {
    const ActionImage image;
    Rig rig;
    rig.play(GameId::Pirate);
    rig.wait(1000);
    CHECK(rules_of(rig.arcade()) == 2);
    rig.tap(kLeft | kRight);
    CHECK(rig.shows_line("CLEAR FIVE DECKS. SHOOT THE", 18));
    const uint32_t paused = fingerprint(rig.arcade());
    rig.tap(kDown);
    CHECK(rig.shows_line("SHOOT 20 GHOSTS TO OPEN THE", 18));
    CHECK(fingerprint(rig.arcade()) == paused);
    rig.tap(kUp);
    rig.choose(console::kResume);
    CHECK(basics_of(rig.arcade()).tick.low > 1000);

    change_version(rig, GameId::Pirate);
    rig.choose(console::kResume);
    CHECK(rules_of(rig.arcade()) == 1);
    CHECK(basics_of(rig.arcade()).tick.low < 1000);
    rig.wait(6000);
    Rig next_day(rig.eeprom().contents());
    next_day.play(GameId::Dragon);
    CHECK(rules_of(next_day.arcade()) == 1);
}

ON_EACH_BOARD("Eva and all four bests outlast a visit by the other image") {
    const host::Save eva = make_eva(1);
    Rig before(eeprom_with(eva));
    before.end_game(GameId::Pirate, 90);
    before.wait(6000);
    // A lively Eva waits while another game is open.
    AnyWorld expected = before.eva();
    EepromContents eeprom = before.eeprom().contents();
    {
        const ActionImage image;
        Rig rig(eeprom);
        CHECK(bests_of(rig) == std::vector<uint16_t>{0, 90, 0, 0});
        const auto end_and_save = [&](GameId game, uint16_t result) {
            rig.end_game(game, result);
            rig.wait(6000);
        };
        // With the one at power-on, these saves go through every slot.
        end_and_save(GameId::Dragon, 300);
        end_and_save(GameId::Pirate, 400);
        change_version(rig, GameId::Dragon);
        end_and_save(GameId::Dragon, 70);
        end_and_save(GameId::Pirate, 95);
        eeprom = rig.eeprom().contents();
    }
    Rig after(eeprom);
    CHECK(bests_of(after) == std::vector<uint16_t>{70, 90, 300, 400});
    const AnyWorld returned = after.eva();
    Sink quiet;
    advance(expected, {}, {basics_of(returned).tick.low - basics_of(expected).tick.low, 0}, quiet);
    CHECK(fingerprint(returned) == fingerprint(expected));
    after.end_game(GameId::Pirate, 80);
    after.wait(6000);

    const ActionImage image;
    Rig again(after.eeprom().contents());
    CHECK(bests_of(again) == std::vector<uint16_t>{70, 80, 300, 400});
}

TEST_CASE("a chip with the wrong image says which one to flash") {
    using doctest::Contains;
    Rig usual;
    CHECK_THROWS_WITH(usual.host().require(GameId::Pirate, 2),
                      Contains("./run flash --image action"));
    const ActionImage image;
    Rig rig;
    native::LinkClient chip = rig.host();
    CHECK_THROWS_WITH(chip.require(GameId::Pet, 1), Contains("./run flash --image usual"));
    CHECK_THROWS_WITH(native::pull_save(chip), Contains("./run flash --image usual"));
}

TEST_CASE("the chip draws the quest and the voyage as the device view does") {
    const ActionImage image;
    Rig rig;
    for (const AnyWorld& world : {crowded_quest(), crowded_voyage(), swelling_captain()}) {
        rig.play(world.game);
        rig.poke(world);
        rig.wait(50);
        CHECK(rig.shows_its_world({}));
    }
}

TEST_CASE(
    "D14, D15: every relic, every step of a rank and every part of a charge looks different") {
    using namespace dragon;
    AnyWorld plain = crowded_quest();
    plain.dragon.ranks = {};
    plain.dragon.monsters[2].state = MonsterState::Chase;
    Gallery gallery(plain);
    for (const Boon boon : {Boon::Healing, Boon::Fire, Boon::Hide})
        CHECK(gallery.is_new([&](AnyWorld& any) { any.dragon.relics.first_boon = boon; }));
    CHECK(gallery.is_new([](AnyWorld& any) { any.dragon.relics.state = RelicsState::Waiting; }));
    CHECK(gallery.is_new([](AnyWorld& any) { any.dragon.monsters[2].champion = false; }));
    for (const MonsterState state :
         {MonsterState::WindUp, MonsterState::Charge, MonsterState::Dazed})
        CHECK(gallery.is_new([&](AnyWorld& any) { any.dragon.monsters[2].state = state; }));

    // The pair itself grows, above the ranks' numbers.
    std::set<std::vector<uint8_t>> pairs;
    for (uint8_t Ranks::* kind : {&Ranks::healing, &Ranks::fire, &Ranks::hide}) {
        for (const int rank : {0, 1, kTopRank / 2, int{kTopRank}}) {
            AnyWorld world = plain;
            world.dragon.dragon.at.x = pixels(20);
            world.dragon.ranks.*kind = rank;
            const auto screen = std::bit_cast<mono::Screen>(picture_of(world));
            std::vector<uint8_t> stage;
            for (int page = 0; page < 7; ++page)
                stage.insert(stage.end(), screen.pages[page], screen.pages[page] + kStageWidth);
            pairs.insert(stage);
        }
    }
    CHECK(pairs.size() == 10);
}

TEST_CASE("P13, P14: every deck, every state of a ghost and every attack looks different") {
    using namespace pirate;
    Gallery decks(crowded_voyage());
    for (uint8_t deck = 1; deck <= kCaptainDeck; ++deck)
        CHECK(decks.is_new([&](AnyWorld& any) { any.pirate.deck = deck; }));
    Gallery ghosts(crowded_voyage());
    for (uint8_t state = 0; state <= index_of(GhostState::Rally); ++state) {
        CHECK(ghosts.is_new([&](AnyWorld& any) {
            any.pirate.ghosts[0].state = GhostState{state};
            if (GhostState{state} == GhostState::Destroyed) any.pirate.ghosts[0].health = 0;
        }));
    }
    Gallery captains(swelling_captain());
    for (uint8_t state = 0; state <= index_of(CaptainState::Brood); ++state)
        CHECK(captains.is_new(
            [&](AnyWorld& any) { any.pirate.captain.state = CaptainState{state}; }));
}
