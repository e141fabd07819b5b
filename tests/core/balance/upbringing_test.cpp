// Keepers who follow one sentence, keepers who follow none, and a player's first eight weeks. Their
// figures stand in docs/rules.md, and these tests hold that page to them.
#include <algorithm>
#include <array>
#include <map>

#include "app/recording/bot.hpp"
#include "app/recording/replay.hpp"
#include "app/text/word_list.hpp"
#include "core/pet/game.hpp"
#include "tests/core/balance/keeper.hpp"
#include "tests/support/files.hpp"

namespace menagerie::test {
namespace {

void check_documented(const std::string& line) {
    static const std::string kPage = read_file(MENAGERIE_SOURCE_DIR "/docs/rules.md");
    CHECK_MESSAGE(kPage.find(line) != std::string::npos, "docs/rules.md lacks: ", line);
}

// Does what the sentence for a form says. Where that is silent, it meets her needs and no more,
// until she is grown.
class Keeper {
  public:
    Keeper(Form wanted, uint32_t seed) : wanted_(wanted) { seed_random(random_, ~seed); }

    void look_in(Story& eva) {
        const World& her = eva.world.pet;
        if (is_asleep(her)) return;
        if (wanted_ == Form::Scruffy) return neglect(eva);
        meet_needs(eva);
        if (wanted_ == Form::Fancy && her.presents != 0) eva.tap(kGift);
        while (wanted_ == Form::Proper && her.mood == Mood::Naughty) eva.tap(Action::Spank);
        if (is_playful() || her.growth == Growth::Adult) cheer(eva);
        const bool is_bedtime =
            her.sleep == Sleep::Drowsy || (her.pace == Pace::Daily && her.hour == 20);
        if (wanted_ == Form::Dreamy && is_bedtime && her.lights_on) eva.tap(kLights);
    }

    // A lively Eva is watched. A daily one has a visit in each of the hours from 8, 12, 16 and 20.
    void go_away(Story& eva) {
        const World& her = eva.world.pet;
        if (her.pace == Pace::Lively) return eva.wait_seconds(1 + draw_below(random_, 8));
        const uint64_t now = second_of_day(her);
        const uint64_t next_hour = now / kHour >= 20 ? 32 : now / kHour / 4 * 4 + 4;
        eva.wait_seconds(next_hour * kHour - now + draw_below(random_, 50 * 60));
    }

  private:
    bool is_playful() const {
        return wanted_ == Form::Radiant || wanted_ == Form::Sporty || wanted_ == Form::Giggly;
    }

    void cheer(Story& eva) {
        const World& her = eva.world.pet;
        for (int games = 0; games < 20 && her.mood != Mood::Excited && !is_asleep(her); ++games) {
            tickles_next_ = wanted_ == Form::Radiant ? !tickles_next_ : wanted_ == Form::Giggly;
            eva.tap(tickles_next_ ? Action::Tickle : Action::Play);
        }
    }

    // Comes only when she has fainted.
    static void neglect(Story& eva) {
        if (eva.world.pet.life == Life::Fainted) eva.tap(Action::Medicine);
    }

    Form wanted_;
    Random random_{};
    bool tickles_next_ = false;
};

int raised_of_100(Form wanted, Pace pace) {
    int raised = 0;
    for (uint32_t seed = 0; seed < 100; ++seed) {
        Story eva(born_at(8 + seed % 12, pace, seed));
        eva.set("presents", 3);
        // Every second Eva is a daughter, with each temperament in turn.
        if (seed % 2 != 0) eva.set("temperament", 1 + seed / 2 % 8);
        Keeper keeper(wanted, seed);
        while (eva.world.pet.growth != Growth::Adult) {
            keeper.look_in(eva);
            keeper.go_away(eva);
        }
        raised += eva.world.pet.form == wanted ? 1 : 0;
    }
    return raised;
}

TEST_CASE("E26 a keeper who follows a form's sentence raises it on at least 90 of 100 seeds") {
    for (uint8_t number = 1; number < count_of<Form>(); ++number) {
        const auto form = static_cast<Form>(number);
        const int lively = raised_of_100(form, Pace::Lively);
        const int daily = raised_of_100(form, Pace::Daily);
        CHECK_MESSAGE((lively >= 90 && daily >= 90), host::name_of(form));
        check_documented("| " + std::to_string(lively) + ", " + std::to_string(daily) + " | " +
                         host::name_of(form) + " |");
    }
}

// Any action but the egg, evenly, after pauses of up to so many seconds. Returns the commonest
// form's share of 1,000 Evas, in whole percent.
int commonest_share(Pace pace, uint16_t longest_pause) {
    std::map<Form, int> counts;
    for (uint32_t seed = 0; seed < 1000; ++seed) {
        Story eva(born_at(seed % 24, pace, seed));
        Random random{};
        seed_random(random, ~seed);
        while (eva.world.pet.growth != Growth::Adult) {
            eva.wait_seconds(1 + draw_below(random, longest_pause));
            eva.tap(static_cast<Action>(1 + draw_below(random, index_of(Care::Gift))));
            eva.log.clear();
        }
        ++counts[eva.world.pet.form];
    }
    int most = 0;
    std::string all;
    for (const auto& [form, count] : counts) {
        most = std::max(most, count);
        all += ' ' + host::name_of(form) + ' ' + std::to_string(count);
    }
    MESSAGE("pauses of up to ", longest_pause, " s:", all);
    return (most + 9) / 10;
}

TEST_CASE("E26 under random care no form takes more than 40%") {
    int most = 0;
    for (const uint16_t pause : {1, 3, 6, 12, 20, 40})
        most = std::max(most, commonest_share(Pace::Lively, pause));
    for (const uint16_t pause : {1200, 3600, 7200, 14'400})
        most = std::max(most, commonest_share(Pace::Daily, pause));
    CHECK(most <= 40);
    check_documented("the commonest form takes at most " + std::to_string(most) + '%');
}

constexpr int kWeeks = 8;
using Weeks = std::array<std::vector<std::string>, kWeeks>;

// Visits four times a day, does well in another game every fifth day, takes an egg on the day after
// it is offered, and follows the sentence of a form that has not been raised yet.
Weeks first_weeks(uint32_t seed) {
    constexpr Form kWishes[] = {Form::Radiant, Form::Dreamy, Form::Giggly,
                                Form::Proper,  Form::Sporty, Form::Cosy};
    Story eva(born_at(8, Pace::Daily, seed));
    const World& her = eva.world.pet;
    Keeper keeper(kWishes[0], seed);
    Weeks weeks;
    std::set<std::string> met;
    uint64_t egg_since = 0;
    for (uint64_t day = 0, won = 0;
         (day = eva.now() / kTicksPerSecond / kDay) < uint64_t{7} * kWeeks;) {
        if (won < (day + 1) / 5) {
            eva.set("presents", her.presents + 1);
            ++won;
        }
        if (her.egg != Egg::Offered) egg_since = day + 1;
        if (day > egg_since) {
            eva.tap(kTakeEgg);
            keeper = Keeper(kWishes[(her.generation - 1) % std::size(kWishes)], seed + day);
        }
        if (her.presents != 0 && !is_asleep(her)) eva.tap(kGift);
        keeper.look_in(eva);
        const auto meet = [&](bool is_there, const std::string& what) {
            if (is_there && met.insert(what).second) weeks[day / 7].push_back(what);
        };
        meet(eva.changes(kSleep) != 0, "a night");
        meet(her.growth == Growth::Child, "a Child");
        meet(her.growth == Growth::Adult, "the " + host::name_of(her.form) + " form");
        meet(her.egg == Egg::Offered, "an egg");
        meet(her.generation > 1, "a daughter who is " + host::name_of(her.temperament));
        if (her.things != 0) meet(true, "present " + std::to_string(her.things));
        keeper.go_away(eva);
    }
    return weeks;
}

TEST_CASE("a player meets something new in each of the first eight weeks, beside the presents") {
    for (uint32_t seed = 0; seed < 100; ++seed) {
        for (const auto& week : first_weeks(seed)) {
            CHECK(std::any_of(week.begin(), week.end(), [](const std::string& what) {
                return !what.starts_with("present");
            }));
        }
    }
    int number = 0;
    for (const auto& week : first_weeks(1))
        check_documented("| " + std::to_string(++number) + " | " +
                         host::capitalised(host::word_list(week, "and")) + " |");
}

TEST_CASE("E28 playing well earns a present, and watching or losing does not") {
    for (uint32_t seed = 0; seed < 30; ++seed) {
        for (const GameId game : {GameId::Dragon, GameId::Pirate}) {
            const AnyWorld played = host::last_world(host::let_bot_play({game, seed}));
            CHECK(did_well(played) ==
                  (game == GameId::Dragon || outcome_of(played) == Outcome::Won));
            Story watched({game, seed});
            if (game == GameId::Pirate) watched.set("pirate.health", 0);
            watched.wait_seconds(15 * 60);
            CHECK((is_finished(watched.world) && !did_well(watched.world)));
        }
    }
}

}  // namespace
}  // namespace menagerie::test
