#include "app/games/dragon/bot.hpp"

namespace menagerie::host {
namespace {

using namespace dragon;

// So far from a champion's line, the owner has drawn the dragon out of it too.
constexpr uint8_t kClearPixels = 24;

uint8_t dodge(const World& world, const Monster& champion) {
    const auto room_at = [&](const Point& at) {
        return distance_from_line(at, champion.at, world.champion.course);
    };
    Heading best = Heading::Still;
    int most = room_at(world.owner.at);
    if (most >= kClearPixels) return 0;
    for (uint8_t eighths = 0; eighths < kDirections; eighths += 2) {
        const Heading heading = turned(Heading::Right, eighths);
        const int room = room_at(shifted(world.owner.at, heading, kClearPixels, kFieldWidthPixels));
        if (room > most) {
            most = room;
            best = heading;
        }
    }
    return buttons_for(best);
}

// Its favourite if that is on offer and can still grow, and otherwise the kind with the lower rank.
Point choose_relic(const World& world, std::optional<Boon> favourite) {
    const auto cost = [&](Boon boon) {
        const int rank = rank_in(world.ranks, boon);
        return boon == favourite && rank < kTopRank ? -1 : rank;
    };
    const Relics& relics = world.relics;
    return cost(relics.first_boon) <= cost(second_boon(relics)) ? world.relic : relics.second;
}

uint8_t choose_buttons(const World& world, std::optional<Boon> favourite) {
    if (const Monster* champion = charger_in(world)) return dodge(world, *champion);
    if (world.owner.state != OwnerState::Move) return 0;
    if (!has_rules<2>(world)) return buttons_for(heading_to(world.owner.at, world.relic));
    if (world.relics.state == RelicsState::Offered)
        return buttons_for(heading_to(world.owner.at, choose_relic(world, favourite)));
    const Bearing middle = bearing_to(world.owner.at, kOwnerStart);
    return middle.distance > kRelicPixels ? buttons_for(middle.heading) : 0;
}

void hurt_or_starve(const Meddling& game) {
    if (!one_in(game.random, 8)) return;
    const bool starves = one_in(game.random, 2);
    const uint32_t value = draw_below(game.random, 60);
    game.set(starves ? "dragon.hunger" : "dragon.health", starves ? 40 + value : value);
}

// The quest's first champion is more than a minute away.
void jump_ahead(const Meddling& game) {
    const World& world = game.world.dragon;
    if (has_rules<2>(world) && world.wave < kWavesPerChampion && one_in(game.random, 4)) {
        game.set("wave", kWavesPerChampion - 1);
        game.set("wave_timer", 0);
    }
    hurt_or_starve(game);
}

}  // namespace

Input DragonBot::decide(const AnyWorld& world) {
    if (ticks_++ % kReactionTicks == 0) buttons_ = choose_buttons(world.dragon, favourite_);
    return {buttons_, Action::None};
}

Player dragon_player() {
    return {
        .game = GameId::Dragon,
        .make_bot = [](uint32_t) -> std::unique_ptr<Bot> { return std::make_unique<DragonBot>(); },
        .jump_ahead = jump_ahead};
}

}  // namespace menagerie::host
