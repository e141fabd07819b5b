// The 1-bit picture of Pirate and Ghosts.
#include "core/arena/picture.hpp"
#include "core/pirate/art.hpp"
#include "core/pirate/game.hpp"

namespace menagerie {
namespace pirate {

using namespace arena_parts;
using namespace mono;

namespace {

constexpr uint8_t kWallX = kStageOriginX + kDeckWidthPixels + 9;
constexpr int8_t kDoorY = kStageOriginY + kDoorMiddlePixels;

// Frames of kShipPoses.
constexpr uint8_t kChasingFrame = 0;
constexpr uint8_t kStruckFrame = 2;

constexpr char kTreasure[] MENAGERIE_FLASH = "TREASURE!";
constexpr char kKillsNeeded[] MENAGERIE_FLASH = "/20";
static_assert(kKillsToOpenDoor == 20, "the panel says so");

constexpr uint8_t frame_of(Figure figure, uint8_t pose) {
    return 2 * (index_of(figure) - index_of(Figure::Protector)) + pose;
}

// A state that is not named here gets the figure's usual poses, so a new one is drawn too.
Look look_of(const Actor& actor, uint8_t pulse) {
    const uint8_t pose = pose_of(actor, pulse);
    if (is(actor, Figure::Ghost, GhostState::Chase))
        return {kShipPoses, static_cast<uint8_t>(kChasingFrame + pose), kNoMark};
    if (World::kNewestRules >= 2 && actor.figure == Figure::Captain)
        return {kShipPoses, pose, kNoMark};
    if (is(actor, Figure::Pirate, PirateState::Struck))
        return {kShipPoses, static_cast<uint8_t>(kStruckFrame + (pulse & 2) * (kMirrored / 2)),
                kNoMark};
    return {kShipFigures, frame_of(actor.figure, pose),
            is(actor, Figure::Protector, ProtectorState::Heal) ? kHeart : kNoMark};
}

void draw_actor(Page& page, const Actor& actor, const Scene& scene) {
    const uint8_t x = x_of(actor);
    const int8_t y = y_of(actor);
    if (is(actor, Figure::Bullet, BulletState::Exploding))
        return draw_burst(page, (actor.health < 48) + (actor.health < 24), x, y);
    if (actor.figure == Figure::Bullet)
        return draw_mark(page, kShot + (scene.pulse & 1) * kMirrored, x, y);
    draw_character(page, actor, scene.pulse, look_of(actor, scene.pulse));
    if (actor.figure == Figure::Pirate && actor.health != 0) {
        const Signs aim = signs_of(summary_in<ArenaScene>(scene).facing);
        invert_box(page, x + 9 * aim.x - 1, y + 9 * aim.y - 1, 2, 2);
    }
}

void draw_ship(Page& page, const Scene& scene) {
    const bool open =
        summary_in<ArenaScene>(scene).actors[0].state == index_of(ProtectorState::OpenDoor);
    const auto middle = static_cast<int8_t>(page.top + kPageHeight / 2);
    const bool doorway = touches(page, kDoorY - 1, 2);
    if (!doorway || !open) draw_sprite(page, kWall, doorway + kInverting, kWallX, middle);
    draw_sprite(page, kChest, scene.outcome == Outcome::Won, kStageWidth - 5, kDoorY);
    constexpr uint8_t kShelterX = kStageOriginX + pixel_of(kHealingArea.x);
    constexpr int8_t kShelterY = kStageOriginY + pixel_of(kHealingArea.y);
    draw_sprite(page, kShelter, kInverting, kShelterX, kShelterY);
}

}  // namespace

void draw(Page& page, const Scene& scene, uint8_t /*cursor*/) {
    const ArenaScene& arena = summary_in<ArenaScene>(scene);
    draw_ground(page, Sheet{kSeam.bytes});
    draw_ship(page, scene);
    draw_actors(page, scene, draw_actor);
    if (!begin_panel(page, scene, kClock, kTreasure)) return;
    if (page.top == 40) return draw_text(page, kKillsNeeded, kPanelX, 40);
    if (page.top == 32) return draw_number(page, arena.progress, kPanelX, 33);
    if (page.top == 24) return draw_mark(page, kSkull, kPanelX, 27);
    const uint8_t health = hero(arena, Figure::Pirate).health;
    draw_meter(page, kHeart, health, 0);
    draw_number(page, health, kPanelX, 13);
}

void draw_own_figure(Page& page, Figure figure, uint8_t pose, uint8_t x, int8_t y) {
    if (figure >= Figure::Protector && figure <= Figure::Pirate)
        draw_sprite(page, kShipFigures, frame_of(figure, pose), x, y);
}

void draw_emblem(Page& page, const Scene& /*scene*/, uint8_t x, uint8_t pulse) {
    const uint8_t pose = (pulse >> 2) & 1;
    draw_own_figure(page, Figure::Pirate, pose, x - 7, kEmblemGround - 6);
    draw_own_figure(page, Figure::Ghost, pose + kMirrored, x + 8, kEmblemGround - 9);
}

}  // namespace pirate
}  // namespace menagerie
