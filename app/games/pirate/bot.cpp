#include "app/games/pirate/bot.hpp"

#include <algorithm>
#include <cstdlib>

namespace menagerie::host {
namespace {

using namespace pirate;

constexpr uint8_t kMarginPixels = 4;
constexpr uint8_t kRetreatBelowHealth = 36;
constexpr int kAimPixels = 3;
constexpr int kRoughAimPixels = 8;
constexpr unsigned kPatienceTicks = 1500;
constexpr int kLongestShotPixels = 36;
constexpr int kBestRangePixels = 18;
constexpr int kDangerPixels = 14;

// What a place costs, for each pixel by which it is off the mark or within a danger.
constexpr int kRangeCost = 1;
constexpr int kMissCost = 3;
constexpr int kAmbushCost = 4;
constexpr int kChaserCost = 6;
constexpr int kShelterCost = 8;
constexpr int kCaptainCost = 20;

// How far a shot along a heading would pass from a point.
int miss(const Point& from, Heading heading, const Point& to) {
    const Signs aim = signs_of(heading);
    const int across = pixel_of(to.x) - pixel_of(from.x);
    const int down = pixel_of(to.y) - pixel_of(from.y);
    if (across * aim.x + down * aim.y <= 0) return distance(from, to);
    const int beside = std::abs(across * aim.y - down * aim.x);
    // A diagonal aim is √2 long, which is about 7/5.
    return aim.x != 0 && aim.y != 0 ? beside * 5 / 7 : beside;
}

bool is_coming(const Ghost& ghost) {
    return ghost.state == GhostState::Chase || ghost.state == GhostState::Pounce ||
           ghost.state == GhostState::Rally;
}

int urgency(const Ghost& ghost) {
    if (ghost.state == GhostState::Call) return 3;
    if (is_coming(ghost)) return 2;
    return ghost.state == GhostState::Flee || ghost.state == GhostState::Mend ? 1 : 0;
}

// The most urgent, and then the nearest.
const Ghost* choose_target(const World& world) {
    constexpr int kFurtherThanAnyPixels = 200;
    const Ghost* best = nullptr;
    const auto rank = [&](const Ghost& ghost) {
        return distance(ghost.at, world.pirate.at) - kFurtherThanAnyPixels * urgency(ghost);
    };
    for (const Ghost& ghost : world.ghosts) {
        if (is_present(ghost) && (best == nullptr || rank(ghost) < rank(*best))) best = &ghost;
    }
    return best;
}

// How many pixels deep a place lies within the attack that he is about to make.
int danger_from(const Captain& captain, const Point& at) {
    if (captain.state == CaptainState::Aim || captain.state == CaptainState::Dash)
        return std::max(
            0, kDashPixels + kMarginPixels - distance_from_line(at, captain.at, captain.course));
    if (captain.state == CaptainState::Swell || captain.state == CaptainState::Blast)
        return std::max(0, kBlastPixels + 2 * kMarginPixels - distance(at, captain.at));
    return 0;
}

int danger_at(const World& world, const Point& at) {
    int cost = kCaptainCost * danger_from(world.captain, at);
    for (const Ghost& ghost : world.ghosts) {
        if (is_coming(ghost))
            cost += kChaserCost * std::max(0, kDangerPixels - distance(at, ghost.at));
        if (ghost.state == GhostState::Lurk)
            cost += kAmbushCost * std::max(0, kAmbushPixels + 2 - distance(at, ghost.at));
    }
    return cost;
}

// Lower is a better place to shoot from.
int discomfort(const World& world, const Point& at, const Point& target) {
    return kMissCost * miss(at, heading_to(at, target), target) +
           kRangeCost * std::abs(distance(at, target) - kBestRangePixels) + danger_at(world, at) +
           kShelterCost *
               std::max(0, kBesideShelterPixels + kMarginPixels - distance(at, kHealingArea));
}

struct Skill {
    uint8_t step_pixels;  // how far the pirate walks before the bot looks again
    int aim_pixels;       // it shoots if it would miss by no more
};

uint8_t hunt(const World& world, const Point& target, Skill skill) {
    const Point& at = world.pirate.at;
    const Heading aim = heading_to(at, target);
    const bool can_harm = !is_present(world.captain) || world.captain.state == CaptainState::Winded;
    if (can_harm && world.bullet.state == BulletState::Ready &&
        miss(at, aim, target) <= skill.aim_pixels && distance(at, target) <= kLongestShotPixels &&
        distance_to_shelter(world) > kBesideShelterPixels) {
        return buttons_for(aim) | bit_of(Button::Fire);
    }
    Heading best = Heading::Still;
    int least = discomfort(world, at, target);
    for (uint8_t eighths = 0; eighths < kDirections; ++eighths) {
        const Heading heading = turned(Heading::Right, eighths);
        const int cost =
            discomfort(world, shifted(at, heading, skill.step_pixels, kDeckWidthPixels), target);
        if (cost < least) {
            least = cost;
            best = heading;
        }
    }
    return buttons_for(best);
}

// Below the first deck it also shakes off a second chaser, and on the captain's it heals as soon
// as the protector will.
bool must_shelter(const World& world) {
    const auto coming = std::count_if(std::begin(world.ghosts), std::end(world.ghosts), is_coming);
    if (coming > 1 && has_reached(world, kAmbushDeck)) return true;
    return world.pirate.health <
           (has_reached(world, kCaptainDeck) ? kHealBelow : kRetreatBelowHealth);
}

uint8_t choose_buttons(const World& world, Skill skill) {
    const Point& at = world.pirate.at;
    if (door_is_open(world)) {
        const int off_middle = pixel_of(at.y) - kDoorMiddlePixels;
        if (std::abs(off_middle) < kMarginPixels) return buttons_for(Heading::Right);
        return buttons_for(off_middle < 0 ? Heading::DownRight : Heading::UpRight);
    }
    if (world.protector.state == ProtectorState::Heal) return 0;
    if (must_shelter(world)) return buttons_for(heading_to(at, kHealingArea));
    if (has_rules<2>(world) && at.x <= kHealingArea.x && at.y >= kHealingArea.y)
        return buttons_for(Heading::UpRight);  // out of the corner behind the healing area
    if (is_present(world.captain)) return hunt(world, world.captain.at, skill);
    const Ghost* target = choose_target(world);
    return target != nullptr ? hunt(world, target->at, skill) : 0;
}

void score_or_hurt(const Meddling& game) {
    const pirate::World& world = game.world.pirate;
    if (!one_in(game.random, 8)) return;
    if (one_in(game.random, 2)) return game.set("kills", world.kills + draw_below(game.random, 8));
    const bool is_healing = world.protector.state == pirate::ProtectorState::Heal;
    game.set("pirate.health", is_healing ? 95 : 1 + draw_below(game.random, 60));
}

// The voyage's later decks are minutes away, so the pirate is often put at an open door.
void jump_ahead(const Meddling& game) {
    const pirate::World& world = game.world.pirate;
    if (has_rules<2>(world) && one_in(game.random, 6)) {
        if (door_is_open(world) && !is_last_deck(world)) {
            game.set("pirate.x", pixels(kTreasurePixels));
        } else if (is_present(world.captain)) {
            game.set("captain.health", 1 + draw_below(game.random, world.captain.health));
        } else if (world.deck == 1 && one_in(game.random, 2)) {
            game.set("deck", kAmbushDeck + draw_below(game.random, kCaptainDeck - 1));
        }
    }
    score_or_hurt(game);
}

}  // namespace

Input PirateBot::decide(const AnyWorld& world) {
    if (ticks_++ % reaction_ticks_ == 0) {
        // On the voyage it chances a rough shot, sooner than circle a ghost for ever.
        const bool is_impatient =
            has_rules<2>(world.pirate) && ticks_ - last_shot_ > kPatienceTicks;
        buttons_ = choose_buttons(world.pirate, {pixel_of(reaction_ticks_ * kWalkStride),
                                                 is_impatient ? kRoughAimPixels : kAimPixels});
        if ((buttons_ & bit_of(Button::Fire)) != 0) last_shot_ = ticks_;
    }
    return {buttons_, Action::None};
}

Player pirate_player() {
    return {
        .game = GameId::Pirate,
        .make_bot = [](uint32_t) -> std::unique_ptr<Bot> { return std::make_unique<PirateBot>(); },
        .jump_ahead = jump_ahead,
        .revive = [](const Meddling& game) { game.set("kills", 0); }};
}

}  // namespace menagerie::host
