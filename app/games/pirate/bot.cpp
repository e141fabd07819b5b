#include "app/games/pirate/bot.hpp"

#include <algorithm>
#include <cstdlib>

namespace menagerie::host {
namespace {

using namespace pirate;

constexpr uint8_t kMarginPixels = 4;
constexpr uint8_t kRetreatBelow = 36;
constexpr int kAimPixels = 3;
constexpr int kLongestShotPixels = 36;
constexpr int kBestRangePixels = 18;
constexpr int kDangerPixels = 14;

// How far a shot along a heading would pass from a point.
int miss(const Point& from, Heading heading, const Point& to) {
    const Signs aim = signs_of(heading);
    const int across = pixel_of(to.x) - pixel_of(from.x);
    const int down = pixel_of(to.y) - pixel_of(from.y);
    if (across * aim.x + down * aim.y <= 0) return distance(from, to);
    const int beside = std::abs(across * aim.y - down * aim.x);
    return aim.x != 0 && aim.y != 0 ? beside * 5 / 7 : beside;
}

// A chaser before a wanderer, and then the nearest.
const Ghost* choose_target(const World& world) {
    const Ghost* best = nullptr;
    const auto rank = [&](const Ghost& ghost) {
        return distance(ghost.at, world.pirate.at) + (ghost.state == GhostState::Chase ? 0 : 200);
    };
    for (const Ghost& ghost : world.ghosts) {
        if (is_present(ghost) && (best == nullptr || rank(ghost) < rank(*best))) best = &ghost;
    }
    return best;
}

// Lower is a better place to stand.
int discomfort(const World& world, const Point& at, const Ghost& target) {
    int cost = 3 * miss(at, heading_to(at, target.at), target.at) +
               std::abs(distance(at, target.at) - kBestRangePixels);
    for (const Ghost& ghost : world.ghosts) {
        if (ghost.state != GhostState::Chase) continue;
        cost += 6 * std::max(0, kDangerPixels - distance(at, ghost.at));
    }
    return cost +
           8 * std::max(0, kBesideShelterPixels + kMarginPixels - distance(at, kHealingArea));
}

// `step_pixels` is how far the pirate walks before the bot looks again.
uint8_t hunt(const World& world, const Ghost& target, uint8_t step_pixels) {
    const Point& at = world.pirate.at;
    const Heading aim = heading_to(at, target.at);
    if (world.bullet.state == BulletState::Ready && miss(at, aim, target.at) <= kAimPixels &&
        distance(at, target.at) <= kLongestShotPixels &&
        distance_to_shelter(world) > kBesideShelterPixels) {
        return buttons_for(aim) | bit_of(Button::Fire);
    }
    Heading best = Heading::Still;
    int least = discomfort(world, at, target);
    for (uint8_t eighths = 0; eighths < kDirections; ++eighths) {
        const Heading heading = turned(Heading::Right, eighths);
        const int cost =
            discomfort(world, shifted(at, heading, step_pixels, kDeckWidthPixels), target);
        if (cost < least) {
            least = cost;
            best = heading;
        }
    }
    return buttons_for(best);
}

uint8_t choose_buttons(const World& world, uint8_t step_pixels) {
    const Point& at = world.pirate.at;
    if (door_is_open(world)) {
        const int off_middle = pixel_of(at.y) - kDoorMiddlePixels;
        if (std::abs(off_middle) < kMarginPixels) return buttons_for(Heading::Right);
        return buttons_for(off_middle < 0 ? Heading::DownRight : Heading::UpRight);
    }
    if (world.protector.state == ProtectorState::Heal) return 0;
    if (world.pirate.health < kRetreatBelow) return buttons_for(heading_to(at, kHealingArea));
    const Ghost* target = choose_target(world);
    return target != nullptr ? hunt(world, *target, step_pixels) : 0;
}

void score_or_hurt(const Meddling& game) {
    const pirate::World& world = game.world.pirate;
    if (!one_in(game.random, 8)) return;
    if (one_in(game.random, 2)) return game.set("kills", world.kills + draw_below(game.random, 8));
    const bool is_healing = world.protector.state == pirate::ProtectorState::Heal;
    game.set("pirate.health", is_healing ? 95 : 1 + draw_below(game.random, 60));
}

}  // namespace

Input PirateBot::decide(const AnyWorld& world) {
    if (ticks_++ % reaction_ticks_ == 0) {
        buttons_ = choose_buttons(world.pirate, pixel_of(reaction_ticks_ * kWalkStride));
    }
    return {buttons_, Action::None};
}

Player pirate_player() {
    return {
        .game = GameId::Pirate,
        .make_bot = [](uint32_t) -> std::unique_ptr<Bot> { return std::make_unique<PirateBot>(); },
        .jump_ahead = score_or_hurt,
        .revive = [](const Meddling& game) { game.set("kills", 0); }};
}

}  // namespace menagerie::host
