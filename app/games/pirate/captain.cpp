#include "app/games/pirate/captain.hpp"

#include "app/arena/marks.hpp"

namespace menagerie::app {
namespace {

using namespace pirate;
using S = CaptainState;

constexpr float kHeight = 172;

void show_happening(Stage& stage, const Captain& captain, const Happening& happening) {
    const Vec2 at = place_of(captain.at);
    if (strikes_captain(happening) && happening.world.pirate.captain.state != S::Winded)
        stage.float_words(place_of(happening.world.pirate.bullet.at), "Clank!", kStone);
    if (!happening.moves(kCaptain)) return;
    const bool falls = happening.enters(kCaptain, S::Destroyed);
    if (falls || happening.enters(kCaptain, S::Blast) ||
        happening.event.from == index_of(S::Absent)) {
        stage.shake(12);
        stage.emit(at, {.sprite = falls ? "fx/star" : "fx/puff",
                        .colour = falls ? kGold : kMint,
                        .count = 14,
                        .size = 0.9F,
                        .spread = kBlastPixels * kPixelsPerUnit / 0.5F,
                        .seconds = 0.5F});
    }
}

}  // namespace

Figurine captain_figurine(const Arena& arena) {
    const Captain& captain = arena.world.pirate.captain;
    Figurine figurine{.sprite = "pirate/captain-stalk",
                      .height = kHeight,
                      .shadow = 110,
                      .offset = {0, -5 + 5 * arena.stage.wave(0.8F)},
                      .gauge = static_cast<float>(captain.health) / kFullHealth,
                      .label = kPaper};
    const auto pose = [&](std::string_view sprite, Colour label) {
        figurine.sprite = sprite;
        figurine.label = label;
    };
    switch (captain.state) {
        case S::Aim:
            pose("pirate/captain-aim", kGold);
            figurine.offset = {-20 * share_passed(captain.timer, kAimTicks), 0};
            break;
        case S::Dash:
            pose("pirate/captain-aim", kAccent);
            figurine.stretch = {1.2F, 0.9F};
            break;
        case S::Swell:
            pose("pirate/captain-swell", kGold);
            figurine.stretch += Vec2{0.3F, 0.06F} * share_passed(captain.timer, kSwellTicks);
            break;
        case S::Blast: pose("pirate/captain-blast", kAccent); break;
        case S::Winded:
            pose("pirate/captain-winded", kMint);
            figurine.offset.y = 6;
            figurine.stretch.y = 0.92F + 0.03F * arena.stage.wave(2);
            return figurine;
        case S::Brood: pose("pirate/captain-brood", kStone); break;
        case S::Destroyed: {
            // The game may be won, and stand still, before he has sunk.
            if (is_finished(arena.world)) return {};
            const float left = 1 - share_passed(captain.timer, kSinkTicks);
            return {.sprite = "pirate/captain-winded", .stretch = {1, left}, .opacity = left};
        }
        default: break;
    }
    figurine.worn.push_back({"pirate/captain-guard"});
    return figurine;
}

void draw_captain_marks(const Arena& arena) {
    if (is_finished(arena.world)) return;
    Stage& stage = arena.stage;
    const Captain& captain = arena.world.pirate.captain;
    const bool dashes = captain.state == S::Dash;
    if (dashes || captain.state == S::Aim) {
        const Point end = end_of_run(captain.at, captain.course,
                                     dashes ? captain.timer : kDashTicks, kDeckWidthPixels);
        mark_lane(stage, captain.at, end, kDashPixels,
                  dashes ? 1 : share_passed(captain.timer, kAimTicks));
    }
    if (dashes) raise_dust(stage, captain.at, kMint);
    if (captain.state == S::Swell)
        mark_ring(stage, captain.at, kBlastPixels, share_passed(captain.timer, kSwellTicks));
    if (captain.state == S::Blast) {
        mark_ring(stage, captain.at, kBlastPixels, 1);
        draw_ripple(stage, captain.at, kBlastPixels, share_passed(captain.timer, kBlastTicks),
                    kWhite);
    }
}

void draw_captain_effects(const Arena& arena) {
    const Captain& captain = arena.world.pirate.captain;
    for (const Happening& happening : arena.happenings)
        show_happening(arena.stage, captain, happening);
    if (captain.state == S::Winded) draw_dizzy_stars(arena.stage, captain.at, {0, -85});
}

bool strikes_captain(const Happening& happening) {
    const World& world = happening.world.pirate;
    return happening.enters(kBullet, BulletState::Exploding) && happening.event.what != kSetRow &&
           !world.bullet.at_edge && is_present(world.captain) &&
           distance(world.captain.at, world.bullet.at) <= kCaptainPixels;
}

}  // namespace menagerie::app
