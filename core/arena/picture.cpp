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

// Most dots lie on other pages, and those cost no call.
MENAGERIE_INLINE void draw_dot(Page& page, uint8_t x, int8_t y, uint8_t size) {
    if (touches(page, y, size) && x < kStageWidth) invert_box(page, x, y, size, size);
}

// On both sides of `x`.
MENAGERIE_ONE_COPY void draw_dots(Page& page, Spot middle, uint8_t across, uint8_t size) {
    const uint8_t x = low_byte(middle);
    const auto y = static_cast<int8_t>(high_byte(middle));
    draw_dot(page, x + across, y, size);
    if (across != 0) draw_dot(page, x - across, y, size);
}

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

MENAGERIE_ONE_COPY void draw_giant(Page& page, const Actor& actor, uint8_t pulse, Look look) {
    const uint8_t x = x_of(actor);
    const int8_t y = y_of(actor);
    if (actor.health == 0) return draw_burst(page, 1 + ((pulse >> 2) & 1), x, y);
    uint8_t body_x = x;
    if ((actor.flags & kStriking) != 0) body_x += (actor.flags & kFacesLeft) != 0 ? -2 : 2;
    draw_sprite(page, look.sheet, look.frame, body_x, y);
    const auto sign_y = static_cast<int8_t>(y < 13 ? y + 10 : y - 11);
    invert_box(page, x < 8 ? 0 : x - 8, sign_y, pixel_of(actor.health * 40) + 1, 2);  // 1 to 16
    draw_mark(page, look.mark, x + ((pulse & 4) != 0 ? 11 : -11), y - 5);
}

MENAGERIE_ONE_COPY void draw_run(Page& page, const Actor& actor, uint8_t pulse, RunAhead run,
                                 uint8_t width_pixels) {
    constexpr uint8_t kStridesPerDot = 12;
    const auto across = static_cast<int8_t>(run.course.across - kNoStride);
    const auto down = static_cast<int8_t>(run.course.down - kNoStride);
    for (uint8_t strides = kStridesPerDot + 3 * ((pulse >> 1) & 3); strides <= run.strides;
         strides += kStridesPerDot) {
        // Beyond the near edges these wrap round.
        const uint8_t x = pixel_of(static_cast<uint16_t>(actor.at.x + across * strides));
        const uint8_t y = pixel_of(static_cast<uint16_t>(actor.at.y + down * strides));
        if (x > width_pixels || y > kFieldHeightPixels) return;
        draw_dot(page, x + kStageOriginX - 1, static_cast<int8_t>(y + kStageOriginY - 1), 2);
    }
}

MENAGERIE_ONE_COPY void draw_ring(Page& page, const Actor& actor, uint8_t radius,
                                  uint8_t dot_size) {
    constexpr uint8_t kGap = 4;
    const uint8_t x = x_of(actor);
    const int8_t y = y_of(actor);
    const auto draw_four = [&](uint8_t across, uint8_t down) {
        if (touches(page, y + down, dot_size)) draw_dots(page, spot(x, y + down), across, dot_size);
        if (down != 0 && touches(page, y - down, dot_size))
            draw_dots(page, spot(x, y - down), across, dot_size);
    };
    for (uint8_t shorter = 0, longer = radius; shorter < longer;
         shorter += kGap, longer -= kGap / 2) {
        draw_four(shorter, longer);
        draw_four(longer, shorter);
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
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): && orders the two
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
