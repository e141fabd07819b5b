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

// Where each page but the first has its patch of a lower deck's floor.
constexpr uint8_t kFloorPlaces[] MENAGERIE_FLASH = {66, 14, 78, 34, 60, 84, 42};

constexpr char kTreasure[] MENAGERIE_FLASH = "TREASURE!";
constexpr char kKillsNeeded[] MENAGERIE_FLASH = "/20";
static_assert(kKillsToOpenDoor == 20, "the panel says so");
// clang-format off
constexpr char kDeckNames[] MENAGERIE_FLASH =
    "2: THE HOLD\0" "3: THE GALLEY\0" "4: THE GUN DECK\0" "5: THE CABIN";
// clang-format on
static_assert(kAmbushDeck == 2 && kCaptainDeck == 5, "their names say so");
constexpr char kDeck[] MENAGERIE_FLASH = "D";
constexpr char kOutOf[] MENAGERIE_FLASH = "/";

constexpr uint8_t frame_of(Figure figure, uint8_t pose) {
    return 2 * (index_of(figure) - index_of(Figure::Protector)) + pose;
}

// 0 in a classic game.
MENAGERIE_INLINE uint8_t deck_of(const Scene& scene) {
    return kHasVoyage ? summary_in<VoyageScene>(scene).deck : 0;
}

constexpr bool has_learnt_pose(const Actor& actor) {
    return actor.figure == Figure::Ghost && actor.state >= index_of(GhostState::Lurk) &&
           actor.state <= index_of(GhostState::Rally);
}

// A state that is not named here gets the figure's usual poses, so a new one is drawn too.
Look look_of(const Actor& actor, uint8_t pulse) {
    const uint8_t pose = pose_of(actor, pulse);
    if (is(actor, Figure::Ghost, GhostState::Chase))
        return {kShipPoses, static_cast<uint8_t>(kChasingFrame + pose), kNoMark};
    if (kHasVoyage && has_learnt_pose(actor)) {
        return {kLearntPoses,
                static_cast<uint8_t>(actor.state - index_of(GhostState::Lurk) + (pose & kMirrored)),
                kNoMark};
    }
    if (is(actor, Figure::Pirate, PirateState::Struck))
        return {kShipPoses, static_cast<uint8_t>(kStruckFrame + (pulse & 2) * (kMirrored / 2)),
                kNoMark};
    return {kShipFigures, frame_of(actor.figure, pose),
            is(actor, Figure::Protector, ProtectorState::Heal) ? kHeart : kNoMark};
}

// Beside a ghost, which has its health above it.
void draw_sign(Page& page, const Actor& ghost, uint8_t pulse) {
    const auto state = static_cast<GhostState>(ghost.state);
    uint8_t mark = kNoMark;
    if (state == GhostState::Flee) mark = kDrop;
    if (state == GhostState::Mend) mark = kPlus;
    if (state == GhostState::Call) mark = kNote;
    if (state == GhostState::Rally) mark = kAlert;
    const bool is_on_right =
        state == GhostState::Call ? (pulse & 4) != 0 : (ghost.flags & kFacesLeft) != 0;
    draw_mark(page, mark, x_of(ghost) + (is_on_right ? 10 : -11),
              y_of(ghost) - 2 - ((pulse >> 2) & 1));
}

// He is solid while the bullet cannot hurt him.
void draw_captain(Page& page, const Actor& actor, uint8_t pulse) {
    constexpr uint8_t kDashingFrame = 2;
    constexpr uint8_t kSwollenFrame = 3;
    constexpr uint8_t kWindedFrame = 4;
    Look look{kCaptainPoses, pose_of(actor, pulse), kNoMark};
    const uint8_t facing = look.frame & kMirrored;
    const auto state = static_cast<CaptainState>(actor.state);
    if (state == CaptainState::Aim || state == CaptainState::Dash)
        look.frame = kDashingFrame + facing;
    if (state == CaptainState::Swell || state == CaptainState::Blast) look.frame = kSwollenFrame;
    if (state == CaptainState::Brood) look.mark = kDots;
    if (state == CaptainState::Winded) {
        look.frame = kWindedFrame + facing;
        look.mark = kStar;
    }
    draw_giant(page, actor, pulse, look);
}

// Where he is about to strike.
MENAGERIE_ONE_COPY void draw_threat(Page& page, const Scene& scene) {
    const VoyageScene& voyage = summary_in<VoyageScene>(scene);
    const Actor& captain = hero(voyage.arena, Figure::Captain);
    if (is(captain, Figure::Captain, CaptainState::Aim))
        draw_run(page, captain, scene.pulse, voyage.run, kDeckWidthPixels);
    if (is(captain, Figure::Captain, CaptainState::Swell))
        draw_ring(page, captain, kBlastPixels, 1 + ((scene.pulse >> 2) & 1));
    if (is(captain, Figure::Captain, CaptainState::Blast)) {
        draw_ring(page, captain, kBlastPixels, 3);
        draw_ring(page, captain, kBlastPixels - 7, 2);
    }
}

MENAGERIE_ONE_COPY void draw_lower_deck(Page& page, uint8_t deck) {
    const uint8_t frame = deck - kAmbushDeck + kInverting;
    if (page.top == 0) {
        for (uint8_t x = 18; x < kDeckWidthPixels; x += 32)
            draw_sprite(page, kFittings, frame, x, 3);
        return;
    }
    const uint8_t x = from_flash(kFloorPlaces[page.top / kPageHeight - 1]);
    draw_sprite(page, kFloors, frame, x, page.top + 4);
}

// Under the pirate's health: the deck, and its quota or its captain.
MENAGERIE_ONE_COPY void draw_voyage_panel(Page& page, const VoyageScene& voyage) {
    if (page.top == 16) {
        invert_box(page, kPanelX - 5, 16, 11, 7);
        draw_text(page, kDeck, kPanelX - 2, 17);
        return draw_number(page, voyage.deck, kPanelX + 2, 17);
    }
    if (voyage.captain_health != 0) return draw_meter(page, kSkull, voyage.captain_health, 29);
    if (page.top == 24) return draw_mark(page, kSkull, kPanelX, 27);
    if (page.top == 32) return draw_number(page, voyage.arena.progress, kPanelX, 33);
    draw_text(page, kOutOf, kPanelX - (voyage.kills_needed < 10 ? 2 : 4), 40);
    draw_number(page, voyage.kills_needed, kPanelX + 2, 40);
}

void draw_actor(Page& page, const Actor& actor, const Scene& scene) {
    if (kHasVoyage && actor.figure == Figure::Captain)
        return draw_captain(page, actor, scene.pulse);
    const uint8_t x = x_of(actor);
    const int8_t y = y_of(actor);
    if (is(actor, Figure::Bullet, BulletState::Exploding))
        return draw_burst(page, (actor.health < 48) + (actor.health < 24), x, y);
    if (actor.figure == Figure::Bullet)
        return draw_mark(page, kShot + (scene.pulse & 1) * kMirrored, x, y);
    draw_character(page, actor, scene.pulse, look_of(actor, scene.pulse));
    if (kHasVoyage && has_learnt_pose(actor)) draw_sign(page, actor, scene.pulse);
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
    if (deck_of(scene) != 0 && deck_of(scene) != kCaptainDeck) {
        draw_sprite(page, kStair, 0, kStageWidth - 5, kDoorY);
    } else {
        draw_sprite(page, kChest, scene.outcome == Outcome::Won, kStageWidth - 5, kDoorY);
    }
    constexpr uint8_t kShelterX = kStageOriginX + pixel_of(kHealingArea.x);
    constexpr int8_t kShelterY = kStageOriginY + pixel_of(kHealingArea.y);
    draw_sprite(page, kShelter, kInverting, kShelterX, kShelterY);
}

}  // namespace

void draw(Page& page, const Scene& scene, uint8_t /*cursor*/) {
    const ArenaScene& arena = summary_in<ArenaScene>(scene);
    const uint8_t deck = deck_of(scene);
    deck < kAmbushDeck ? draw_ground(page, Sheet{kSeam.bytes}) : draw_lower_deck(page, deck);
    draw_ship(page, scene);
    if (deck != 0) draw_threat(page, scene);
    draw_actors(page, scene, draw_actor);
    if (deck >= kAmbushDeck && summary_in<VoyageScene>(scene).is_boarding &&
        scene.outcome == Outcome::Playing)
        draw_label(page, nth_text(kDeckNames, deck - kAmbushDeck),
                   kStageOriginX + kDeckWidthPixels / 2, 12);
    if (!begin_panel(page, scene, kClock, kTreasure)) return;
    if (deck != 0 && page.top >= 16) return draw_voyage_panel(page, summary_in<VoyageScene>(scene));
    if (page.top == 40) return draw_text(page, kKillsNeeded, kPanelX, 40);
    if (page.top == 32) return draw_number(page, arena.progress, kPanelX, 33);
    if (page.top == 24) return draw_mark(page, kSkull, kPanelX, 27);
    const uint8_t health = hero(arena, Figure::Pirate).health;
    draw_meter(page, kHeart, health, 0);
    if (deck == 0) draw_number(page, health, kPanelX, 13);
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
