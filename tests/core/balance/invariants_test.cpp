// What must hold in every tick of the two action games, whatever the player does.
#include <deque>
#include <map>

#include "app/recording/bot.hpp"
#include "tests/support/story.hpp"

namespace menagerie::test {
namespace {

// Plays at random, now and then letting the bot take over so that the game gets somewhere. Calls
// `check` with the world before and after each tick, and that tick's events.
template <class Check>
void play_at_random(GameId game, uint8_t rules, uint32_t seeds, Check check) {
    for (uint32_t seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed);
        Story story({.game = game, .seed = seed, .rules = rules});
        if (game == GameId::Pirate && rules == 2) story.set("deck", 2 + seed % 4);
        const auto bot = host::make_bot(game, seed);
        Random random{};
        seed_random(random, ~seed);
        bool by_bot = false;
        for (int tick = 0; tick < 200'000 && !is_finished(story.world); ++tick) {
            if (draw_below(random, 3000) == 0) by_bot = draw_below(random, 4) < seed % 5;
            if (draw_below(random, 400) == 0)
                story.held = draw_below(random, 3) * draw_below(random, 16);
            if (by_bot) story.held = bot->decide(story.world).buttons;
            const bool summons = game == GameId::Dragon && draw_below(random, 8000) == 0;
            const Input input{story.held, summons ? Action::Summon : Action::None};
            const AnyWorld before = story.world;
            story.log.clear();
            story.tap(input.action);
            if (const char* broken = check(before, story, input))
                FAIL(std::string(broken), " at tick ", tick + 1);
        }
    }
}

bool inside(const Point& at, uint8_t width_pixels) {
    return at.x <= pixels(width_pixels) && at.y <= pixels(kFieldHeightPixels);
}

TEST_CASE("the pirate game keeps its invariants under random input") {
    using namespace pirate;
    int open_doors = 0;
    int deaths = 0;
    play_at_random(
        GameId::Pirate, 1, 40, [&](const AnyWorld& was, const Story& story, Input) -> const char* {
            const World& before = was.pirate;
            const World& game = story.world.pirate;
            open_doors += door_is_open(game) && !door_is_open(before) ? 1 : 0;
            deaths += game.game == GameState::Lost ? 1 : 0;
            int health_lost = 0;
            for (int slot = 0; slot < kGhostCount; ++slot) {
                const Ghost& ghost = game.ghosts[slot];
                if (!inside(ghost.at, kDeckWidthPixels)) return "a ghost left the deck";
                if (before.kills >= 20 && is_present(ghost) && !is_present(before.ghosts[slot])) {
                    return "a ghost appeared after 20 kills";
                }
                health_lost += std::max(0, before.ghosts[slot].health - ghost.health);
            }
            if (health_lost > kBulletDamage) return "one bullet hit twice";
            if (story.heard(Cue::Shot) != 0 && before.bullet.state != BulletState::Ready)
                return "a second bullet";
            if (!inside(game.pirate.at,
                        door_is_open(game) ? kFieldWidthPixels : kDeckWidthPixels)) {
                return "the pirate left the field, or passed a closed door";
            }
            if (door_is_open(game) != (game.kills >= 20)) return "the door and the kills disagree";
            if (game.pirate.health == 0 && game.game != GameState::Lost)
                return "a dead pirate plays on";
            return nullptr;
        });
    CHECK(open_doors > 3);
    CHECK(deaths > 3);
}

TEST_CASE("the dragon game keeps its invariants under random input") {
    using namespace dragon;
    int messages = 0;
    uint8_t rules = 1;
    SUBCASE("classic") {}
    SUBCASE("quest") { rules = 2; }
    play_at_random(GameId::Dragon, rules, 40,
                   [&](const AnyWorld& was, const Story& story, Input) -> const char* {
                       const World& before = was.dragon;
                       const World& game = story.world.dragon;
                       bool all_inside = inside(game.owner.at, kFieldWidthPixels) &&
                                         inside(game.dragon.at, kFieldWidthPixels);
                       for (const Monster& monster : game.monsters)
                           all_inside &= inside(monster.at, kFieldWidthPixels);
                       if (!all_inside) return "somebody left the field";
                       if (before.dragon.health == 0 &&
                           (game.dragon.health != 0 || game.dragon.state != DragonState::Die)) {
                           return "the dragon came back to life";
                       }
                       if (game.owner.health == 0)
                           return game.game == GameState::Over ? nullptr : "a dead owner plays on";
                       if (game.owner.health < before.owner.health && dragon_lives(game))
                           return "the owner was struck first";
                       if (game.dragon.alerted != game.owner.sees_monster)
                           return "a message to the dragon was lost";
                       const bool turned_hungry =
                           game.dragon.state == DragonState::Hungry && story.changes(kDragon) != 0;
                       if (turned_hungry && !game.owner.asked_for_food)
                           return "a message to the owner was lost";
                       messages += turned_hungry ? 1 : 0;
                       return nullptr;
                   });
    CHECK(messages > 100);
}

TEST_CASE("no machine goes A, B, A, B within 250 ticks with no input or hit between") {
    uint8_t rules = 1;
    SUBCASE("classic") {}
    SUBCASE("quest and voyage") { rules = 2; }
    for (const GameId game : {GameId::Dragon, GameId::Pirate}) {
        std::map<uint8_t, std::deque<Story::Happening>> recent;
        uint8_t last_buttons = 0;
        int looked_at = 0;
        play_at_random(game, rules, 40,
                       [&](const AnyWorld& was, const Story& story, Input input) -> const char* {
                           const int hits = story.heard(Cue::Hit) + story.heard(Cue::Hurt) +
                                            story.heard(Cue::Breath) + story.heard(Cue::Slain);
                           // A pirate who walks along the rim of the healing area is in and out of
                           // it.
                           const bool crosses_rim =
                               game == GameId::Pirate && rules == 2 &&
                               in_healing_area(was.pirate) != in_healing_area(story.world.pirate);
                           if (story.now() == 1 || crosses_rim || hits != 0 ||
                               input.buttons != last_buttons || input.action != Action::None) {
                               recent.clear();
                           }
                           last_buttons = input.buttons;
                           for (const auto& happening : story.log) {
                               if (!is_transition(happening.event)) continue;
                               auto& three = recent[happening.event.source];
                               three.push_back(happening);
                               if (three.size() < 3) continue;
                               ++looked_at;
                               const bool flickers = three[0].event.from == three[1].event.to &&
                                                     three[0].event.to == three[2].event.to;
                               if (flickers && three[2].tick - three[0].tick <= 250) {
                                   MESSAGE("machine ", int{happening.event.source}, ", row ",
                                           int{happening.event.what});
                                   return "a machine flickers";
                               }
                               three.pop_front();
                           }
                           return nullptr;
                       });
        CHECK(looked_at > 10);
    }
}

}  // namespace
}  // namespace menagerie::test
