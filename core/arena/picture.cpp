#include "core/arena/picture.hpp"

#include "core/arena/art.hpp"

namespace menagerie {
namespace arena_parts {

using namespace mono;

namespace {

constexpr uint8_t kFullHealth = 100;
// Frames of kRemains.
constexpr uint8_t kGraveFrame = 0;
constexpr uint8_t kFirstBurstFrame = 1;

// Where each page has its speck of ground.
constexpr uint8_t kScatter[] MENAGERIE_FLASH = {34, 82, 10, 56, 32, 86, 66, 42};

constexpr char kGameOver[] MENAGERIE_FLASH = "GAME OVER";

constexpr bool is_foe(Figure figure) { return figure < Figure::Owner || figure == Figure::Ghost; }

}  // namespace

MENAGERIE_ONE_COPY uint8_t pose_of(const Actor& actor, uint8_t pulse) {
    const uint8_t facing = (actor.flags & kFacesLeft) != 0 ? kMirrored : 0;
    return ((actor.flags & (kWalking | kHealing)) != 0 ? (pulse >> 2) & 1 : 0) + facing;
}

MENAGERIE_ONE_COPY void draw_character(Page& page, const Actor& actor, uint8_t pulse, Look look) {
    const uint8_t x = x_of(actor);
    const int8_t y = y_of(actor);
    const bool has_fallen = actor.health == 0 && actor.figure != Figure::Protector;
    if (has_fallen) {
        look.sheet = kRemains;
        look.frame = is_foe(actor.figure) ? kFirstBurstFrame + 1 + ((pulse >> 2) & 1) : kGraveFrame;
    }
    uint8_t body_x = x;
    if ((actor.flags & kStriking) != 0) body_x += (actor.flags & kFacesLeft) != 0 ? -2 : 2;
    if (touches(page, y - 6, 12)) draw_sprite(page, look.sheet, look.frame, body_x, y);
    if (has_fallen) return;
    // At the top of the stage there is no room above a head.
    const auto sign_y = static_cast<int8_t>(y < 13 ? y + 10 : y - 10);
    if (touches(page, sign_y - 3, 7)) {
        if (!is_foe(actor.figure)) {
            draw_mark(page, look.mark, x, sign_y);
        } else if (actor.health != kFullHealth) {
            const uint8_t length = actor.health < 96 ? actor.health / 8 + 1 : 12;
            invert_box(page, x < 6 ? 0 : x - 6, sign_y + 1, length, 1);
        }
    }
    if ((actor.flags & kHealing) != 0 && actor.figure != Figure::Owner) {
        const uint8_t side = (pulse & 8) != 0 ? 8 : -8;
        draw_mark(page, kPlus, x + side, y + 3 - (pulse & 7));
    }
}

void draw_burst(Page& page, uint8_t age, uint8_t x, int8_t y) {
    draw_sprite(page, kRemains, kFirstBurstFrame + age, x, y);
}

MENAGERIE_ONE_COPY void draw_ground(Page& page, Sheet speck) {
    const uint8_t scatter = from_flash(kScatter[page.top / kPageHeight]);
    draw_sprite(page, speck, kInverting, scatter, static_cast<int8_t>(page.top + 4));
}

MENAGERIE_ONE_COPY void draw_actors(Page& page, const Scene& scene, DrawActor draw_actor) {
    const ArenaScene& arena = summary_in<ArenaScene>(scene);
    const Actor* actor = arena.actors;
    for (uint8_t left = arena.actor_count; left != 0; --left, ++actor) {
        if (touches(page, y_of(*actor) - 13, 27)) draw_actor(page, *actor, scene);
    }
}

MENAGERIE_ONE_COPY const Actor& hero(const ArenaScene& arena, Figure figure) {
    const Actor* actor = &arena.actors[arena.actor_count];
    while (actor != arena.actors && (--actor)->figure != figure) {
    }
    return *actor;
}

MENAGERIE_ONE_COPY bool begin_panel(Page& page, const Scene& scene, uint8_t score_mark,
                                    const char* win) {
    if (scene.outcome != Outcome::Playing)
        draw_label(page, scene.outcome == Outcome::Won && win != nullptr ? win : kGameOver,
                   kStageWidth / 2, 2);
    clear_columns(page, kStageWidth);
    page.columns[kStageWidth] = 0x55;
    if (page.top == 56) draw_number(page, summary_in<ArenaScene>(scene).score, kPanelX, 57);
    if (page.top == 48) draw_mark(page, score_mark, kPanelX, 51);
    return page.top < 48;
}

MENAGERIE_ONE_COPY void draw_meter(Page& page, uint8_t mark, uint8_t percent, int8_t y) {
    if (!touches(page, y, 11)) return;
    draw_mark(page, mark, kPanelX, y + 3);
    const uint8_t length = static_cast<uint16_t>(percent * 31 + 255) >> 8;  // 0 to 13
    invert_box(page, kPanelX - 6, y + 8, length, 3);
    invert_box(page, kPanelX - 6 + length, y + 10, 13 - length, 1);
}

}  // namespace arena_parts
}  // namespace menagerie
