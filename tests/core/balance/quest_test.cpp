// Whether steering and choosing matter in the quest.
#include "app/games/dragon/bot.hpp"
#include "tests/core/balance/playing.hpp"

namespace menagerie::test {
namespace {

using namespace dragon;

// The seconds that each seed's quest lasts. Every one must end within 15 minutes (D15).
template <class Decide>
std::vector<uint64_t> lengths_of(Decide decide, std::optional<Boon> favourite = {},
                                 Ranks ranks = {}) {
    std::vector<uint64_t> lengths;
    for (uint32_t seed = 0; seed < kBalanceSeeds; ++seed) {
        host::DragonBot bot(favourite);
        AnyWorld first = fresh(GameId::Dragon, seed, 2);
        first.dragon.ranks = ranks;
        const AnyWorld end =
            play(first, 15 * kMinute, [&](const AnyWorld& world) { return decide(bot, world); });
        CHECK_MESSAGE(is_finished(end), "seed ", seed);
        lengths.push_back(to_count(basics_of(end).tick) / 1000);
    }
    return lengths;
}

Input steer(host::Bot& bot, const AnyWorld& world) { return bot.decide(world); }

TEST_CASE("the dragon bot outlasts an unattended quest by half, and by less if it never dodges") {
    const uint64_t watched = median(lengths_of([](host::Bot&, const AnyWorld& world) {
        if (did_well(world.dragon)) FAIL("a watched quest earns a present");
        return Input{};
    }));
    const uint64_t steered = median(lengths_of(steer));
    const uint64_t stubborn = median(lengths_of([](host::Bot& bot, const AnyWorld& world) {
        const Input input = bot.decide(world);
        return charger_in(world.dragon) == nullptr ? input : Input{};
    }));
    MESSAGE("medians: watched ", watched, " s, steered ", steered, " s, not dodging ", stubborn,
            " s");
    CHECK(2 * steered >= 3 * watched);
    CHECK((watched < stubborn && stubborn < steered));
}

TEST_CASE("D14 each kind of relic is the best favourite on some seeds, and none beats a mixture") {
    const std::vector<uint64_t> lengths[] = {lengths_of(steer, Boon::Healing),
                                             lengths_of(steer, Boon::Fire),
                                             lengths_of(steer, Boon::Hide)};
    const uint64_t mixed = median(lengths_of(steer));
    for (uint8_t kind = 0; kind < 3; ++kind) {
        int best_on = 0;
        for (uint32_t seed = 0; seed < kBalanceSeeds; ++seed) {
            const uint64_t others =
                std::max(lengths[(kind + 1) % 3][seed], lengths[(kind + 2) % 3][seed]);
            best_on += lengths[kind][seed] > others ? 1 : 0;
        }
        MESSAGE(host::name_of(Boon{kind}), " is best on ", best_on, " seeds, median ",
                median(lengths[kind]), " s");
        CHECK(best_on >= 15);
        CHECK(median(lengths[kind]) <= mixed);
    }
}

TEST_CASE("D15 even a pair that begins with every rank falls within 15 minutes") {
    const std::vector<uint64_t> lengths = lengths_of(steer, {}, {kTopRank, kTopRank, kTopRank});
    const uint64_t longest = *std::max_element(lengths.begin(), lengths.end());
    MESSAGE("the longest lasts ", longest, " s");
    CHECK(longest < 14 * 60);
}

}  // namespace
}  // namespace menagerie::test
